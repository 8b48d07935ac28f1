package io.tickgrep.read.parquet;

import io.tickgrep.read.file.InputFile;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The columns that a writer left out of a file, because folders such as symbol=AAPL hold their values. */
final class Partitions {
    private static final Pattern FOLDER = Pattern.compile("(?<![^/\\\\])([^/\\\\=]+)=([^/\\\\]*)(?=[/\\\\])");
    private static final Pattern ESCAPES = Pattern.compile("(%\\p{XDigit}{2})++");
    private static final Set<String> NO_VALUE = Set.of("__HIVE_DEFAULT_PARTITION__", "NULL");

    private Partitions() {}

    /** By name, less those that the file has itself. */
    static Map<String, String> of(InputFile source, List<String> stored) {
        Map<String, String> values = new LinkedHashMap<>();
        // The name as typed may lack the folders, and the real path may be that of a cache behind a link.
        for (String path : List.of(source.location(), source.shown())) {
            for (Matcher folder = FOLDER.matcher(path); folder.find(); ) {
                values.put(
                        unescape(folder.group(1)), NO_VALUE.contains(folder.group(2)) ? "" : unescape(folder.group(2)));
            }
        }
        values.keySet().removeIf(name -> stored.stream().anyMatch(name::equalsIgnoreCase));
        return values;
    }

    private static String unescape(String text) {
        return ESCAPES.matcher(text)
                .replaceAll(escapes ->
                        Matcher.quoteReplacement(URLDecoder.decode(escapes.group(), StandardCharsets.UTF_8)));
    }
}
