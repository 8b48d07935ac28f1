package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.plan.SqlType;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.NanoSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/** The types of the columns that we write. Times are in microseconds where those will do, as Spark reads no others. */
enum ParquetType {
    TEXT(Type.BYTE_ARRAY),
    BOOLEAN(Type.BOOLEAN),
    INTEGER(Type.INT64),
    /** Not DECIMAL, of which pandas makes objects that it cannot compute with. */
    DOUBLE(Type.DOUBLE),
    /** An interval. Parquet's own stops at milliseconds, and pandas shows it as bytes. */
    SECONDS(Type.DOUBLE),
    DATE(Type.INT32),
    LOCAL_MICROSECONDS(Type.INT64),
    LOCAL_NANOSECONDS(Type.INT64),
    UTC_MICROSECONDS(Type.INT64),
    UTC_NANOSECONDS(Type.INT64);

    final Type stored;

    ParquetType(Type stored) {
        this.stored = stored;
    }

    SchemaElement element(String name) {
        SchemaElement element =
                new SchemaElement(name).setType(stored).setRepetition_type(FieldRepetitionType.OPTIONAL);
        return switch (this) {
            case TEXT ->
                element.setLogicalType(LogicalType.STRING(new StringType())).setConverted_type(ConvertedType.UTF8);
            case DATE ->
                element.setLogicalType(LogicalType.DATE(new DateType())).setConverted_type(ConvertedType.DATE);
            case LOCAL_MICROSECONDS, UTC_MICROSECONDS ->
                element.setLogicalType(timestamp(TimeUnit.MICROS(new MicroSeconds())))
                        .setConverted_type(ConvertedType.TIMESTAMP_MICROS);
            case LOCAL_NANOSECONDS, UTC_NANOSECONDS ->
                element.setLogicalType(timestamp(TimeUnit.NANOS(new NanoSeconds())));
            case BOOLEAN, INTEGER, DOUBLE, SECONDS -> element;
        };
    }

    private LogicalType timestamp(TimeUnit unit) {
        return LogicalType.TIMESTAMP(new TimestampType(isUtc(), unit));
    }

    private boolean isUtc() {
        return this == UTC_MICROSECONDS || this == UTC_NANOSECONDS;
    }

    private boolean isLocal() {
        return this == DATE || this == LOCAL_MICROSECONDS || this == LOCAL_NANOSECONDS;
    }

    private boolean isNumber() {
        return this == INTEGER || this == DOUBLE;
    }

    /** The narrowest type that holds the values of both. Within a family, a later one holds the earlier. */
    private ParquetType with(ParquetType other) {
        boolean isOneFamily = this == other
                || (isNumber() && other.isNumber())
                || (isLocal() && other.isLocal())
                || (isUtc() && other.isUtc());
        if (!isOneFamily) {
            return TEXT;
        }
        return compareTo(other) > 0 ? this : other;
    }

    private static ParquetType of(Row row, int column) {
        byte tag = row.tag(column);
        return switch (tag) {
            case Tag.TEXT, Tag.JSON -> TEXT;
            case Tag.BOOLEAN -> BOOLEAN;
            case Tag.INTERVAL -> SECONDS;
            case Tag.DATE -> DATE;
            case Tag.LOCAL_TIME -> row.value(column) % 1000 == 0 ? LOCAL_MICROSECONDS : LOCAL_NANOSECONDS;
            case Tag.INSTANT -> row.value(column) % 1000 == 0 ? UTC_MICROSECONDS : UTC_NANOSECONDS;
            case Tag.WIDE_DECIMAL -> {
                BigDecimal number = new BigDecimal(row.text(column));
                yield number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE ? INTEGER : DOUBLE;
            }
            default -> tag == 0 ? INTEGER : DOUBLE;
        };
    }

    /** Finds the type of one column from its values. Its name and its plan decide where they leave a choice. */
    static final class Survey {
        private static final Pattern FRACTIONS = Pattern.compile("(?i)(.*_)?(price|pct)");
        private static final Pattern TIMES = Pattern.compile("(?i)(.*_)?(time|ts)");
        private static final Pattern COUNTS = Pattern.compile("(?i)(.*_)?(falls|rises|ticks|count|trades|bars_held)");
        private static final Pattern RATIOS = Pattern.compile("r|mean_r|profit_factor|median_bars");

        final String name;
        SqlType planned = SqlType.NULL;
        private @Nullable ParquetType seen;

        Survey(String name) {
            this.name = name;
        }

        void add(Row row, int column) {
            if (row.tag(column) != Tag.NULL) {
                ParquetType type = of(row, column);
                seen = seen == null ? type : seen.with(type);
            }
        }

        ParquetType type() {
            if ((seen == null || seen == INTEGER) && FRACTIONS.matcher(name).matches()) {
                return DOUBLE;
            }
            if (seen != null) {
                return seen;
            }
            boolean isCount = COUNTS.matcher(name).matches();
            return switch (planned) {
                case NUMBER -> isCount ? INTEGER : DOUBLE;
                case BOOLEAN -> BOOLEAN;
                case TIME -> LOCAL_MICROSECONDS;
                case INTERVAL -> SECONDS;
                case TEXT, TIME_OF_DAY -> TEXT;
                case NULL -> isCount ? INTEGER : byName();
            };
        }

        private ParquetType byName() {
            if (TIMES.matcher(name).matches()) {
                return LOCAL_MICROSECONDS;
            }
            return RATIOS.matcher(name).matches() ? DOUBLE : TEXT;
        }
    }
}
