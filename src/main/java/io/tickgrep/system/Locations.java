package io.tickgrep.system;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one rule for what is a URI. */
public final class Locations {
    /** One letter is a Windows drive, and a colon with no slash after it is part of a file's name. */
    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]+):/");

    private static final Pattern THIS_MACHINE = Pattern.compile("(?i)file:(//(localhost)?)?(?=/)");

    private Locations() {}

    /** In lower case, such as "s3"; empty for a path. */
    public static Optional<String> scheme(String name) {
        Matcher uri = SCHEME.matcher(name);
        return uri.lookingAt() ? Optional.of(uri.group(1).toLowerCase(Locale.ROOT)) : Optional.empty();
    }

    public static boolean isUri(String name) {
        return scheme(name).isPresent();
    }

    /** A file: URI as a path. Any other name stays as it is. */
    public static String plain(String name) {
        Matcher prefix = THIS_MACHINE.matcher(name);
        if (!prefix.lookingAt()) {
            return name;
        }
        // Flink takes a URI's path as it is typed, while other tools write it with percent escapes.
        String typed = name.substring(prefix.end());
        try {
            return typed.contains("%") && !new File(typed).exists() ? new URI(name).getPath() : typed;
        } catch (URISyntaxException notEscaped) {
            return typed;
        }
    }
}
