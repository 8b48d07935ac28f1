package io.tickgrep.read.file;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** What a file's name says about it. */
final class FileNames {
    private static final Set<String> PACKED = Set.of("gz", "gzip", "zst", "zstd", "zip");
    private static final Set<String> DATA =
            Set.of("csv", "tsv", "psv", "txt", "tab", "dat", "asc", "prn", "jsonl", "ndjson", "json");
    private static final Pattern PARQUET = Pattern.compile(
            "(?i)(?<=.)(\\.(snappy|gz|gzip|zst|zstd|lz4|lz4raw|lz4hadoop|br|brotli))?\\.(parquet|parq|pq)$");

    /** How Spark, Dask, pyarrow, DuckDB and Polars name the parts of a table. */
    private static final Pattern PART =
            Pattern.compile("part[-.]\\d+(-.*|\\.c\\d+)?|data_\\d{1,3}|0000\\p{XDigit}{4}|\\d");

    /** A hash or a UUID, with at most a word for a part and some counters round it. No instrument has such a name. */
    private static final Pattern HASHED = Pattern.compile(
            "(?:part|data|file|chunk|\\d{8}_\\d{6}_\\d{5}_\\w{5})?(?:[-_.]?\\d+(?=[-_.])){0,4}[-_.]?"
                    + "(?:\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(?=\\d*[a-fA-F])\\p{XDigit}{16,64})(?:[-_.][-_.c\\d]*)?");

    private static final Pattern PERIOD_FOLDER = Pattern.compile("(?i)(\\w*(year|month|week|day|date|hour)|dt|ds)=.*");
    private static final Set<String> NOT_DATA = Set.of(("md rst pdf doc docx html htm xml yaml yml toml ini cfg "
                    + "png jpg jpeg gif svg py ipynb java class jar sql bat exe log crc md5 sha1 sha256 checksum bak tmp")
            .split(" "));
    private static final Set<String> NOTES =
            Set.of("readme", "license", "licence", "notice", "changelog", "makefile", "thumbs.db", "__macosx");

    private FileNames() {}

    /** Whether a folder or an archive holds this for some other purpose than its prices. */
    static boolean isClutter(String name) {
        return isHidden(name)
                || name.endsWith("~")
                || NOT_DATA.contains(extension(name))
                || NOTES.contains(stem(name).toLowerCase(Locale.ROOT));
    }

    /** Dot files, editors' lock files, and markers such as _SUCCESS; but _SPX.csv is data. */
    static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("~$") || (name.startsWith("_") && name.indexOf('.') < 0);
    }

    /** The name less its known extensions: BRK.B.csv.gz and BRK.B are both BRK.B. */
    static String stem(String name) {
        return PARQUET.matcher(without(DATA, without(PACKED, name))).replaceFirst("");
    }

    static boolean isParquet(String name) {
        return PARQUET.matcher(name).find();
    }

    /** Such a file may hold prices, or notes on the files beside it. */
    static boolean isJson(String name) {
        return extension(name).equals("json");
    }

    /** As {@link #stem(String)}, but the parts of a table all go by the name of its folder. */
    static String stem(String name, String path) {
        String stem = stem(name);
        if (!(isParquet(name) && PART.matcher(stem).matches())
                && !HASHED.matcher(stem).matches()) {
            return stem;
        }
        return Stream.of(FilenameUtils.getPath(path).split("[/\\\\]"))
                .filter(folder ->
                        !folder.isEmpty() && !PERIOD_FOLDER.matcher(folder).matches())
                .reduce((outer, inner) -> inner)
                .map(folder -> stem(folder.substring(folder.indexOf('=') + 1)))
                .orElse(stem);
    }

    private static String without(Set<String> extensions, String name) {
        return extensions.contains(extension(name)) ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    private static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
