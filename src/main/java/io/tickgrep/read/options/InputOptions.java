package io.tickgrep.read.options;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.ReadOptions;
import io.tickgrep.read.layout.LayoutOptions;
import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.TimeStyle;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The options that say how to read the inputs. */
public final class InputOptions {
    @Option(
            names = "--symbol-column",
            paramLabel = "COLUMN",
            description = "The column of symbols, by name or by number from 1; A+B joins several.")
    private @Nullable String symbolColumn;

    @Option(
            names = "--time-column",
            paramLabel = "COLUMN",
            description = "The column of times; DATE+TIME joins two, and none goes by row order.")
    private @Nullable String timeColumn;

    @Option(names = "--price-column", paramLabel = "COLUMN", description = "The column of prices.")
    private @Nullable String priceColumn;

    @Option(
            names = "--columns",
            paramLabel = "NAMES",
            description = "Names for the leading columns of a file with no header, such as time,open,high,low,close.")
    private @Nullable String columns;

    @Option(
            names = "--symbol",
            paramLabel = "NAME",
            description = "The symbol of files that hold one instrument. Default: the file's name.")
    private @Nullable String symbol;

    @Option(
            names = "--delimiter",
            paramLabel = "CHAR",
            description = "The separator: one character, tab or space. Default: found among , ; | and tab.")
    private @Nullable String delimiter;

    @Option(
            names = "--decimal-mark",
            paramLabel = "MARK",
            description = "point or comma, for a file whose numbers do not show it.")
    private @Nullable String decimalMark;

    @Option(
            names = "--time-format",
            paramLabel = "FORMAT",
            description =
                    "A java.time pattern such as dd/MM/yyyy; epoch-s, -ms, -us or -ns; day-s to day-ns for a count since midnight; or excel.")
    private @Nullable String timeFormat;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description =
                    "The zone of times that have none, such as America/New_York. The table and the report give times in it.")
    private @Nullable String zone;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of files with no byte order mark, such as GBK. Default: UTF-8.")
    private @Nullable String encoding;

    @ArgGroup(validate = false)
    private SeriesOptions series = new SeriesOptions();

    @Option(names = "--skip-bad-rows", description = "Count bad rows and go on, rather than stop at the first.")
    private boolean skipBadRows;

    public ReadOptions toReadOptions() {
        if (symbol != null && symbolColumn != null) {
            throw new BadUsage("--symbol and --symbol-column both say where symbols come from. Pass one of them.");
        }
        if (symbol != null && symbol.isBlank()) {
            throw new BadUsage("--symbol needs a name.");
        }
        LayoutOptions layout = new LayoutOptions(
                symbolColumn,
                timeColumn,
                priceColumn,
                columns == null
                        ? List.of()
                        : Arrays.stream(columns.split(",", -1))
                                .map(String::strip)
                                .toList(),
                symbol,
                delimiter == null ? null : parseDelimiter(delimiter),
                decimalMark == null ? null : parseDecimalMark(decimalMark),
                timeFormat == null ? null : TimeStyle.parse(timeFormat),
                zone == null ? null : parseZone(zone),
                encoding == null ? LayoutOptions.DEFAULTS.encoding() : parseEncoding(encoding));
        return new ReadOptions(layout, series.toSelection(), series.toCleanOptions(), skipBadRows);
    }

    private static char parseDelimiter(String value) {
        if (value.equalsIgnoreCase("tab") || value.equals("\\t")) {
            return '\t';
        }
        if (value.equalsIgnoreCase("space")) {
            return ' ';
        }
        if (value.length() != 1 || "\"\r\n".contains(value)) {
            throw invalid("--delimiter", value, "one character other than a quote, or tab or space");
        }
        return value.charAt(0);
    }

    private static DecimalMark parseDecimalMark(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "point", "." -> DecimalMark.POINT;
            case "comma", "," -> DecimalMark.COMMA;
            default -> throw invalid("--decimal-mark", value, "point or comma");
        };
    }

    private static ZoneId parseZone(String value) {
        try {
            return ZoneId.of(value);
        } catch (DateTimeException unknown) {
            throw invalid("--zone", value, "a zone such as America/New_York, UTC or +08:00");
        }
    }

    private static String parseEncoding(String value) {
        try {
            return Charset.forName(value).name();
        } catch (IllegalArgumentException unknown) {
            throw invalid("--encoding", value, "an encoding such as GBK, Shift_JIS or windows-1252");
        }
    }

    static BadUsage invalid(String option, String value, String expected) {
        return new BadUsage(option + " is " + SafeText.quote(value) + "; expected " + expected + ".");
    }
}
