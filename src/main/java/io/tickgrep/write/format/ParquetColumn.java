package io.tickgrep.write.format;

import com.github.luben.zstd.Zstd;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.plain.BooleanPlainValuesWriter;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.api.Binary;

/** Gathers one column of a row group, and writes it as one page. */
final class ParquetColumn {
    private static final int FIRST_BYTES = 1 << 10;
    private static final int USUAL_BYTES = 1 << 20;
    private static final int FASTEST_LEVEL = 1;

    /** Up to here a double holds every whole number, so that one division rounds rightly. */
    private static final long EXACT = 1L << 53;

    private final String name;
    private final ParquetType type;
    private final ValuesWriter values;

    /** 1 for a value, and 0 for a NULL. */
    private final ValuesWriter definitions =
            new RunLengthBitPackingHybridValuesWriter(1, FIRST_BYTES, USUAL_BYTES, new HeapByteBufferAllocator());

    ParquetColumn(String name, ParquetType type) {
        this.name = name;
        this.type = type;
        values = type == ParquetType.BOOLEAN
                ? new BooleanPlainValuesWriter()
                : new PlainValuesWriter(FIRST_BYTES, USUAL_BYTES, new HeapByteBufferAllocator());
    }

    void add(Row row, int column) {
        byte tag = row.tag(column);
        definitions.writeInteger(tag == Tag.NULL ? 0 : 1);
        if (tag == Tag.NULL) {
            return;
        }
        long value = row.value(column);
        switch (type) {
            case TEXT -> values.writeBytes(Binary.fromConstantByteArray(ByteOutput.encode(row.spell(column))));
            case BOOLEAN -> values.writeBoolean(value != 0);
            case INTEGER -> values.writeLong(tag == 0 ? value : Long.parseLong(row.text(column)));
            case DOUBLE -> {
                boolean isShort = Tag.isDecimal(tag) && tag <= Decimals.MAX_DIGITS && value > -EXACT && value < EXACT;
                values.writeDouble(isShort ? Decimals.approximate(value, tag) : Double.parseDouble(row.spell(column)));
            }
            case SECONDS -> values.writeDouble(value / 1e9);
            case DATE -> values.writeInteger((int) TimeUnit.NANOSECONDS.toDays(value));
            case LOCAL_MICROSECONDS, UTC_MICROSECONDS -> values.writeLong(TimeUnit.NANOSECONDS.toMicros(value));
            case LOCAL_NANOSECONDS, UTC_NANOSECONDS -> values.writeLong(value);
        }
    }

    /** Writes the rows that were added since the last call. */
    ColumnChunk writeChunk(CountingOutputStream out, int rows) throws IOException {
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        for (ValuesWriter part : List.of(definitions, values)) {
            part.getBytes().writeAllTo(page);
            part.reset();
        }
        byte[] packed = Zstd.compress(page.toByteArray(), FASTEST_LEVEL);
        CRC32 checksum = new CRC32();
        checksum.update(packed);
        long start = out.getByteCount();
        Util.writePageHeader(
                new PageHeader(PageType.DATA_PAGE, page.size(), packed.length)
                        .setCrc((int) checksum.getValue())
                        .setData_page_header(new DataPageHeader(rows, Encoding.PLAIN, Encoding.RLE, Encoding.RLE)),
                out);
        long headerBytes = out.getByteCount() - start;
        out.write(packed);
        return new ColumnChunk(0)
                .setMeta_data(new ColumnMetaData(
                        type.stored,
                        List.of(Encoding.PLAIN, Encoding.RLE),
                        List.of(name),
                        CompressionCodec.ZSTD,
                        rows,
                        headerBytes + page.size(),
                        headerBytes + packed.length,
                        start));
    }
}
