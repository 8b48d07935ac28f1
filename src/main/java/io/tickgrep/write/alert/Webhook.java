package io.tickgrep.write.alert;

import io.tickgrep.fault.BadUsage;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The URL of {@code --webhook}. Whoever has it can post, so no message has any part of it, nor a cause that might. */
public final class Webhook implements Serializable {
    /** What stands in a text for the URL, or for a part of it. */
    public static final String HIDDEN = "...";

    private static final long serialVersionUID = 1;
    private static final int MOST_FILE_BYTES = 16_384;
    private static final int HIGHEST_PORT = 65_535;

    /** A part of the URL that is this long is hidden even inside a word. */
    private static final int LONG_PART = 8;

    private final URI url;

    private Webhook(URI url) {
        this.url = url;
    }

    /** From a URL, or from {@code @} and the name of a file that holds one. */
    public static Webhook of(String given) {
        boolean isFile = given.startsWith("@");
        String advice =
                (isFile ? "the file of --webhook must hold one URL and nothing else" : "--webhook takes @FILE or a URL")
                        + ", such as https://HOST/PATH";
        URI url;
        try {
            url = new URI((isFile ? read(given.substring(1)) : given).strip());
        } catch (URISyntaxException invalid) {
            throw new BadUsage(advice + ": " + StringUtils.uncapitalize(invalid.getReason()) + ".");
        }
        if (!Strings.CI.equalsAny(url.getScheme(), "http", "https")
                || url.getHost() == null
                || url.getPort() > HIGHEST_PORT) {
            throw new BadUsage(advice + ".");
        }
        return new Webhook(url);
    }

    /** Windows may save it with a byte order mark, and in UTF-16. */
    private static String read(String file) {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            byte[] bytes = in.readNBytes(MOST_FILE_BYTES);
            boolean isWide = ArrayUtils.contains(bytes, (byte) 0);
            return new String(bytes, isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8).replace("\uFEFF", "");
        } catch (NoSuchFileException missing) {
            // It is not named, as it may be a URL with an @ before it.
            throw new BadUsage("the file of --webhook @FILE does not exist.");
        } catch (IOException | InvalidPathException unreadable) {
            throw new BadUsage("the file of --webhook @FILE cannot be read.");
        }
    }

    /** The JDK's client would drop a user and password. */
    HttpRequest.Builder request() {
        HttpRequest.Builder request = HttpRequest.newBuilder(url);
        return url.getUserInfo() == null ? request : request.header("Authorization", "Basic " + login());
    }

    private String login() {
        return Base64.getEncoder()
                .encodeToString(Objects.toString(url.getUserInfo(), "").getBytes(StandardCharsets.UTF_8));
    }

    /** For the words of a server or of the JDK, which may repeat any part of the URL. */
    String hideIn(String text) {
        String parts = Stream.of(
                        url.getHost(),
                        url.getRawUserInfo(),
                        url.getUserInfo(),
                        login(),
                        url.getRawPath(),
                        url.getPath(),
                        url.getRawQuery(),
                        url.getQuery())
                .filter(Objects::nonNull)
                .flatMap(part -> Stream.of(StringUtils.split(part, "/&=:")))
                .sorted(Comparator.comparing(String::length).reversed())
                .map(part -> part.length() >= LONG_PART
                        ? Pattern.quote(part)
                        : "(?<!\\p{Alnum})" + Pattern.quote(part) + "(?!\\p{Alnum})")
                .collect(Collectors.joining("|"));
        return Pattern.compile(parts, Pattern.CASE_INSENSITIVE).matcher(text).replaceAll(HIDDEN);
    }
}
