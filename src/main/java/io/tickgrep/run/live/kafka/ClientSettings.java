package io.tickgrep.run.live.kafka;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.config.SaslConfigs;
import org.jspecify.annotations.Nullable;

/** The client properties of {@code --kafka-config}. It is no record, since they must never be printed. */
final class ClientSettings implements Serializable {
    private static final long serialVersionUID = 1;

    /** The file is often another program's, whose group, transactions and formats are not this run's. */
    private static final Pattern IGNORED = Pattern.compile("group\\..*|(key|value)\\.(de)?serializer"
            + "|enable\\.auto\\.commit|commit\\.offsets\\.on\\.checkpoint|transactional\\.id");

    private static final Pattern SECRET = Pattern.compile("(?i)password|secret|credential|\\.(key|token|user\\.info)$");
    private static final Pattern LOGIN_OPTION =
            Pattern.compile("([\\w.-]+)\\s*=\\s*(?:([\"'])(.*?)(?<!\\\\)\\2|([^\\s;]+))");
    private static final Pattern OPEN_LOGIN_OPTION =
            Pattern.compile("(?i)(username|clientId|scope|serviceName|principal|keyTab)\\W.*|.*=\\W*(true|false)\\W*");

    /** A piece of a mistyped login that Kafka quotes back, and the login or the query in a URL. */
    private static final Pattern QUOTED_SECRET =
            Pattern.compile("(?<=').*(?=' in JAAS config)|(?<=://)[^\\s/]+(?=@)|(?<=\\w\\?)\\S+");

    private final Properties given = new Properties();

    ClientSettings(@Nullable String file) {
        if (file != null) {
            try (Reader text = Files.newBufferedReader(Path.of(file))) {
                given.load(text);
            } catch (IOException | IllegalArgumentException failure) {
                throw new Refusal("cannot read --kafka-config " + SafeText.quote(file)
                        + (failure instanceof NoSuchFileException ? ": no such file." : " as properties in UTF-8."));
            }
        }
        given.stringPropertyNames().stream().filter(IGNORED.asMatchPredicate()).forEach(given::remove);
        allow("urls", "sasl\\.oauthbearer\\..*\\.url", url -> url);
        allow("files", "sasl\\.oauthbearer\\..*\\.file", name -> new File(name).getAbsolutePath());
    }

    /**
     * Kafka takes a token only from places that a system property lists. In the user's own process, naming one in the
     * file is leave enough. A list that is set already is kept, and so are those of a cluster's TaskManagers.
     */
    private void allow(String kind, String keys, UnaryOperator<String> spelling) {
        String places = given.stringPropertyNames().stream()
                .filter(key -> key.matches(keys))
                .map(key -> spelling.apply(given.getProperty(key).strip()))
                .collect(Collectors.joining(","));
        if (!places.isEmpty()) {
            System.getProperties().putIfAbsent("org.apache.kafka.sasl.oauthbearer.allowed." + kind, places);
        }
    }

    Properties over(Map<String, String> defaults) {
        Properties all = new Properties();
        all.putAll(defaults);
        all.putAll(given);
        return all;
    }

    /** Only whole secrets are struck out. Their single words would blot out Kafka's advice, and show in the gaps. */
    String withoutSecrets(String message) {
        String shown = QUOTED_SECRET.matcher(message).replaceAll("***");
        for (String secret : secrets()) {
            shown = shown.replaceAll("(?<![\\p{L}\\p{N}])" + Pattern.quote(secret) + "(?![\\p{L}\\p{N}])", "***");
        }
        return shown;
    }

    /** The longest first, as one may hold another. */
    private List<String> secrets() {
        Stream<String> settings = given.stringPropertyNames().stream()
                .filter(SECRET.asPredicate())
                .map(given::getProperty);
        Stream<String> ofLogin = LOGIN_OPTION
                .matcher(given.getProperty(SaslConfigs.SASL_JAAS_CONFIG, ""))
                .results()
                .filter(option -> !OPEN_LOGIN_OPTION.matcher(option.group()).matches())
                .map(option -> option.group(option.group(2) == null ? 4 : 3))
                .flatMap(value -> Stream.of(value, value.replaceAll("\\\\(.)", "$1")));
        return Stream.concat(settings, ofLogin)
                .map(String::strip)
                .filter(secret -> !secret.isEmpty())
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }
}
