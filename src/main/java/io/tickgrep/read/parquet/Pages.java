package io.tickgrep.read.parquet;

import io.tickgrep.read.file.OpenFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.zip.CRC32;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** The pages of one column in one row group. */
final class Pages {
    private static final int BUFFER_BYTES = 1 << 14;

    private final StoredColumn column;
    private final ColumnMetaData chunk;
    private final InputStream bytes;
    private PageHeader header = new PageHeader();
    private byte[] body = {};
    private @Nullable Batch dictionary;

    /**
     * @param repetitions only for lists: 0 for the first item of a row
     * @param definitions see {@link StoredColumn#definition}; a column that has no NULLs may have none
     */
    record Page(@Nullable Runs repetitions, @Nullable Runs definitions, PageValues values) {}

    Pages(OpenFile file, StoredColumn column, ColumnMetaData chunk) {
        this.column = column;
        this.chunk = chunk;
        long start = chunk.getDictionary_page_offset() > 0
                ? Math.min(chunk.getDictionary_page_offset(), chunk.getData_page_offset())
                : chunk.getData_page_offset();
        Faults.require(
                start > 0
                        && chunk.getTotal_compressed_size() > 0
                        && chunk.getTotal_compressed_size() < file.size() - start,
                "a column inside the file");
        // Up to the file's end, as old writers left a header out of the column's size.
        bytes = new BufferedInputStream(file.range(start, file.size()), BUFFER_BYTES);
    }

    /** Moves to the next page of values, and returns its count of rows. */
    int advance() throws IOException {
        while (true) {
            header = Util.readPageHeader(bytes);
            Faults.require(
                    header.getCompressed_page_size() <= chunk.getTotal_compressed_size()
                            && header.getUncompressed_page_size()
                                    <= Math.max(chunk.getTotal_uncompressed_size(), chunk.getTotal_compressed_size()),
                    "a page inside its column");
            body = IOUtils.readFully(bytes, header.getCompressed_page_size());
            if (header.isSetCrc()) {
                CRC32 checksum = new CRC32();
                checksum.update(body);
                Faults.require((int) checksum.getValue() == header.getCrc(), "the page's checksum");
            }
            if (header.getType() == PageType.DICTIONARY_PAGE) {
                readDictionary();
            } else if (header.getType() != PageType.INDEX_PAGE) {
                Faults.require(rows() >= 0, "a count of rows");
                return rows();
            }
        }
    }

    private int rows() {
        return header.getType() == PageType.DATA_PAGE
                ? header.getData_page_header().getNum_values()
                : header.getData_page_header_v2().getNum_values();
    }

    Page open() throws IOException {
        boolean hasNulls = column.definition() > 0;
        ByteBuffer repetitions;
        ByteBuffer definitions;
        ByteBuffer values;
        Encoding encoding;
        if (header.getType() == PageType.DATA_PAGE) {
            encoding = header.getData_page_header().getEncoding();
            Faults.require(
                    !hasNulls || header.getData_page_header().getDefinition_level_encoding() == Encoding.RLE,
                    "definitions in runs");
            values = unpack(chunk.getCodec(), 0);
            repetitions = takeLevels(values, column.isList());
            definitions = takeLevels(values, hasNulls);
        } else {
            DataPageHeaderV2 parts = header.getData_page_header_v2();
            encoding = parts.getEncoding();
            int start = parts.getRepetition_levels_byte_length();
            repetitions = ByteBuffer.wrap(body, 0, start);
            definitions = ByteBuffer.wrap(body, start, parts.getDefinition_levels_byte_length());
            values = unpack(
                    parts.isIs_compressed() ? chunk.getCodec() : CompressionCodec.UNCOMPRESSED, definitions.limit());
        }
        return new Page(
                column.isList() ? new Runs(repetitions, 1) : null,
                hasNulls ? new Runs(definitions, BytesUtils.getWidthFromMaxInt(column.definition())) : null,
                encoding == Encoding.RLE_DICTIONARY || encoding == Encoding.PLAIN_DICTIONARY
                        ? PageValues.from(Objects.requireNonNull(dictionary), values)
                        : PageValues.of(column, encoding, values, rows()));
    }

    private static ByteBuffer takeLevels(ByteBuffer page, boolean hasThem) {
        int length = hasThem ? page.getInt() : 0;
        ByteBuffer levels = page.slice(page.position(), length);
        page.position(page.position() + length);
        return levels;
    }

    private void readDictionary() throws IOException {
        int count = header.getDictionary_page_header().getNum_values();
        ByteBuffer values = unpack(chunk.getCodec(), 0);
        Faults.require(count <= (long) Byte.SIZE * values.remaining(), "room for the dictionary");
        dictionary = new Batch(count);
        PageValues.of(column, Encoding.PLAIN, values, count).read(dictionary, count);
    }

    /** The body from some byte on. */
    private ByteBuffer unpack(CompressionCodec codec, int start) throws IOException {
        return Codecs.unpack(codec, body, start, header.getUncompressed_page_size() - start)
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
