package io.tickgrep.write.format;

import java.io.OutputStream;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The ways to print results. All but Parquet write UTF-8 with line feeds, wherever they run. */
public enum Format {
    TABLE,
    CSV,
    JSONL,
    PARQUET;

    /** What a file's name asks for. */
    public static Format forFile(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        if (lowerCase.endsWith(".csv")) {
            return CSV;
        }
        if (lowerCase.endsWith(".parquet")) {
            return PARQUET;
        }
        return lowerCase.endsWith(".jsonl") || lowerCase.endsWith(".ndjson") ? JSONL : TABLE;
    }

    /** As users type it, for completion. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    public ResultWriter open(OutputStream out, List<String> columns) {
        return open(out, columns, null);
    }

    /** Only a table, which is for people, gives its times in the zone. */
    public ResultWriter open(OutputStream out, List<String> columns, @Nullable ZoneId zone) {
        return switch (this) {
            case TABLE -> new TableWriter(out, columns, zone);
            case CSV -> new LinesWriter(out, CsvLines.header(columns), columns.size(), () -> new CsvLines(columns));
            case JSONL -> new LinesWriter(out, "", columns.size(), () -> new JsonLines(columns));
            case PARQUET -> new ParquetWriter(out, columns);
        };
    }
}
