package io.tickgrep.read.parquet;

import io.tickgrep.data.table.Tag;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/**
 * What a column's stored values mean. One that no cell can hold, such as a day in 9999, becomes its text, and is then
 * dealt with as it would be in a CSV file.
 *
 * @param tag that of its cells, where all have the same
 * @param unit for times, the nanoseconds that 1 stands for; for unsigned numbers, a mask of their bits
 * @param periods null unless its values number days, weeks or the like
 */
record ValueType(Kind kind, byte tag, long unit, @Nullable Periods periods) {
    /** The tag of a time of day, whose value is the nanoseconds since midnight. */
    static final byte TIME_OF_DAY = Tag.INTERVAL;

    private static final long MILLISECOND = 1_000_000;
    private static final long MICROSECOND = 1_000;
    private static final long SECOND = 1_000_000_000;
    private static final long DAY = 86_400 * SECOND;
    private static final int JULIAN_DAY_OF_1970 = 2_440_588;

    enum Kind {
        AS_STORED,
        UNSIGNED,
        FLOAT,
        DOUBLE,
        TIME,
        INT96,
        DECIMAL_BYTES,
        HALF_FLOAT,
        UUID,
        TEXT
    }

    ValueType(Kind kind, byte tag, long unit) {
        this(kind, tag, unit, null);
    }

    static ValueType of(Periods periods) {
        return periods.nanoseconds() > 0
                ? new ValueType(Kind.TIME, Tag.LOCAL_TIME, periods.nanoseconds())
                : new ValueType(Kind.TIME, Tag.DATE, DAY, periods);
    }

    /** Newer writers give a logical type, and older ones only a converted type. */
    static ValueType of(SchemaElement element, boolean holdsInstants) {
        LogicalType logical = element.isSetLogicalType() ? element.getLogicalType() : new LogicalType();
        ConvertedType converted = element.getConverted_type();
        Type stored = element.getType();
        if (logical.isSetDECIMAL() || converted == ConvertedType.DECIMAL) {
            int scale = logical.isSetDECIMAL() ? logical.getDECIMAL().getScale() : element.getScale();
            Faults.require(scale >= 0 && scale <= Byte.MAX_VALUE, "a scale");
            boolean isNumber = stored == Type.INT32 || stored == Type.INT64;
            return new ValueType(isNumber ? Kind.AS_STORED : Kind.DECIMAL_BYTES, (byte) scale, 0);
        }
        return switch (stored) {
            case BOOLEAN -> new ValueType(Kind.AS_STORED, Tag.BOOLEAN, 0);
            case INT32, INT64 -> ofInteger(logical, converted == null ? "" : converted.name(), stored);
            case INT96 -> new ValueType(Kind.INT96, holdsInstants ? Tag.INSTANT : Tag.LOCAL_TIME, MICROSECOND);
            case FLOAT -> new ValueType(Kind.FLOAT, Tag.NULL, 0);
            case DOUBLE -> new ValueType(Kind.DOUBLE, Tag.NULL, 0);
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> {
                Kind kind = logical.isSetUUID() ? Kind.UUID : Kind.TEXT;
                yield new ValueType(logical.isSetFLOAT16() ? Kind.HALF_FLOAT : kind, Tag.TEXT, 0);
            }
        };
    }

    private static ValueType ofInteger(LogicalType logical, String converted, Type stored) {
        if (logical.isSetTIMESTAMP()) {
            byte tag = logical.getTIMESTAMP().isIsAdjustedToUTC() ? Tag.INSTANT : Tag.LOCAL_TIME;
            return new ValueType(
                    Kind.TIME, tag, nanoseconds(logical.getTIMESTAMP().getUnit()));
        }
        if (logical.isSetTIME()) {
            return new ValueType(
                    Kind.TIME, TIME_OF_DAY, nanoseconds(logical.getTIME().getUnit()));
        }
        if (logical.isSetDATE() || converted.equals("DATE")) {
            return new ValueType(Kind.TIME, Tag.DATE, DAY);
        }
        if (converted.startsWith("TIME")) {
            byte tag = converted.startsWith("TIMESTAMP") ? Tag.INSTANT : TIME_OF_DAY;
            return new ValueType(Kind.TIME, tag, converted.endsWith("MILLIS") ? MILLISECOND : MICROSECOND);
        }
        boolean isUnsigned = logical.isSetINTEGER() ? !logical.getINTEGER().isIsSigned() : converted.startsWith("UINT");
        return new ValueType(
                isUnsigned ? Kind.UNSIGNED : Kind.AS_STORED, (byte) 0, stored == Type.INT32 ? 0xffffffffL : -1);
    }

    private static long nanoseconds(TimeUnit unit) {
        if (unit.isSetNANOS()) {
            return 1;
        }
        return unit.isSetMILLIS() ? MILLISECOND : MICROSECOND;
    }

    /** For values that are stored as numbers, and stand in the batch as their bits. */
    void convert(Batch cells, int count) {
        long[] values = cells.values;
        Arrays.fill(cells.tags, 0, count, tag);
        switch (kind) {
            case DOUBLE -> {
                for (int index = 0; index < count; index++) {
                    ShortestDecimal.ofDouble(Double.longBitsToDouble(values[index]), cells, index);
                }
            }
            case FLOAT -> {
                for (int index = 0; index < count; index++) {
                    ShortestDecimal.ofFloat(Float.intBitsToFloat((int) values[index]), cells, index);
                }
            }
            case TIME -> {
                long most = (Long.MAX_VALUE - DAY) / unit;
                for (int index = 0; index < count; index++) {
                    if (periods != null) {
                        values[index] = periods.firstDay(values[index]);
                    }
                    if (values[index] >= -most && values[index] <= most) {
                        values[index] *= unit;
                    } else {
                        cells.setText(index, farTime(values[index]));
                    }
                }
            }
            case UNSIGNED -> {
                for (int index = 0; index < count; index++) {
                    values[index] &= unit;
                    if (values[index] < 0) {
                        cells.setText(index, Long.toUnsignedString(values[index]));
                    }
                }
            }
            default -> {}
        }
    }

    /** For a value that is stored as bytes. */
    void convert(byte[] bytes, int start, int length, Batch cells, int index) {
        switch (kind) {
            case INT96 -> {
                ByteBuffer parts = ByteBuffer.wrap(bytes, start, length).order(ByteOrder.LITTLE_ENDIAN);
                long sinceMidnight = parts.getLong();
                // Spark's microseconds may have overflowed on the way in, and then overflow back.
                long microseconds = (parts.getInt() - (long) JULIAN_DAY_OF_1970) * (DAY / MICROSECOND)
                        + sinceMidnight / MICROSECOND;
                if (Math.abs(microseconds) <= (Long.MAX_VALUE - DAY) / MICROSECOND) {
                    cells.set(index, tag, microseconds * MICROSECOND + sinceMidnight % MICROSECOND);
                } else {
                    cells.setText(index, farTime(microseconds));
                }
            }
            case DECIMAL_BYTES -> StoredDecimal.read(bytes, start, length, tag, cells, index);
            case HALF_FLOAT -> ShortestDecimal.ofFloat(halfFloat(bytes[start], bytes[start + 1]), cells, index);
            case UUID -> {
                ByteBuffer halves = ByteBuffer.wrap(bytes, start, length);
                cells.setText(index, new UUID(halves.getLong(), halves.getLong()).toString());
            }
            default -> {
                String text = new String(bytes, start, length, StandardCharsets.UTF_8);
                // Bytes that are no text must not all become the same one.
                cells.setText(
                        index,
                        text.indexOf('\ufffd') < 0 ? text : HexFormat.of().formatHex(bytes, start, start + length));
            }
        }
    }

    private String farTime(long units) {
        if (unit == 1 && units == Long.MIN_VALUE) {
            return "NaT";
        }
        if (tag == Tag.DATE) {
            return LocalDate.ofEpochDay(units).toString();
        }
        Instant time = Instant.EPOCH.plus(Duration.ofNanos(unit).multipliedBy(units));
        return tag == Tag.INSTANT ? time.toString() : time.toString().replace("Z", "");
    }

    /** Its bits are those of a float that is 2 to the 112 times smaller. */
    private static float halfFloat(byte low, byte high) {
        int size = (high & 0x7f) << 21 | (low & 0xff) << 13;
        float value =
                (high & 0x7c) == 0x7c ? Float.intBitsToFloat(size | 0x7f800000) : Float.intBitsToFloat(size) * 0x1p112f;
        return high < 0 ? -value : value;
    }
}
