package io.tickgrep.read.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;

/** The values of a page, without its NULLs. */
interface PageValues {
    /** Sets the first cells of the batch to the next values. */
    void read(Batch cells, int count);

    static PageValues from(Batch dictionary, ByteBuffer bytes) {
        int width = bytes.hasRemaining() ? bytes.get() : 0;
        Runs runs = new Runs(bytes, width);
        int[] entries = new int[ColumnDecoder.BATCH_ROWS];
        return (cells, count) -> {
            runs.read(entries, count);
            for (int index = 0; index < count; index++) {
                cells.copy(dictionary, entries[index], index);
            }
        };
    }

    /** Plain values are taken straight from the page, where the library would make an object of some. */
    static PageValues of(StoredColumn column, Encoding encoding, ByteBuffer bytes, int rows) throws IOException {
        Type stored = column.element().getType();
        if (encoding == Encoding.PLAIN && stored != Type.BOOLEAN) {
            return (cells, count) -> readPlain(column, bytes, cells, count);
        }
        if (!bytes.hasRemaining()) {
            return (cells, count) -> Faults.require(count == 0, "values");
        }
        PrimitiveTypeName name =
                stored == Type.BYTE_ARRAY ? PrimitiveTypeName.BINARY : PrimitiveTypeName.valueOf(stored.name());
        PrimitiveType type =
                new PrimitiveType(Repetition.REQUIRED, name, column.element().getType_length(), column.name());
        ValuesReader reader = org.apache.parquet.column.Encoding.valueOf(encoding.name())
                .getValuesReader(new ColumnDescriptor(new String[] {column.name()}, type, 0, 0), ValuesType.VALUES);
        reader.initFromPage(rows, ByteBufferInputStream.wrap(bytes.slice()));
        return (cells, count) -> readEncoded(column, reader, cells, count);
    }

    private static void readPlain(StoredColumn column, ByteBuffer bytes, Batch cells, int count) {
        Type stored = column.element().getType();
        switch (stored) {
            case INT64, DOUBLE -> {
                bytes.asLongBuffer().get(cells.values, 0, count);
                bytes.position(bytes.position() + count * Long.BYTES);
                column.type().convert(cells, count);
            }
            case INT32, FLOAT -> {
                for (int index = 0; index < count; index++) {
                    cells.values[index] = bytes.getInt();
                }
                column.type().convert(cells, count);
            }
            default -> {
                int fixed = stored == Type.INT96
                        ? Long.BYTES + Integer.BYTES
                        : column.element().getType_length();
                for (int index = 0; index < count; index++) {
                    int length = stored == Type.BYTE_ARRAY ? bytes.getInt() : fixed;
                    int start = bytes.position();
                    bytes.position(start + length);
                    column.type().convert(bytes.array(), bytes.arrayOffset() + start, length, cells, index);
                }
            }
        }
    }

    private static void readEncoded(StoredColumn column, ValuesReader reader, Batch cells, int count) {
        Type stored = column.element().getType();
        if (stored == Type.BYTE_ARRAY || stored == Type.FIXED_LEN_BYTE_ARRAY) {
            for (int index = 0; index < count; index++) {
                byte[] bytes = reader.readBytes().getBytesUnsafe();
                column.type().convert(bytes, 0, bytes.length, cells, index);
            }
            return;
        }
        for (int index = 0; index < count; index++) {
            cells.values[index] = switch (stored) {
                case BOOLEAN -> reader.readBoolean() ? 1 : 0;
                case INT32 -> reader.readInteger();
                case FLOAT -> Float.floatToRawIntBits(reader.readFloat());
                case DOUBLE -> Double.doubleToRawLongBits(reader.readDouble());
                default -> reader.readLong();
            };
        }
        column.type().convert(cells, count);
    }
}
