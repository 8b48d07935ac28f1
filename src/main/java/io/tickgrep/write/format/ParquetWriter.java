package io.tickgrep.write.format;

import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.Refusal;
import io.tickgrep.sql.plan.ResultColumn;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Writes a Parquet file. A column's type is known only after its last row, so the rows wait in a temporary file. */
public final class ParquetWriter implements ResultWriter {
    private static final byte[] SIGNATURE = "PAR1".getBytes(StandardCharsets.US_ASCII);
    private static final int GROUP_ROWS = 100_000;
    private static final int GROUP_BYTES = 8 << 20;
    private static final int BUFFER_BYTES = 1 << 16;

    private final CountingOutputStream out;
    private final ParquetType.Survey[] surveys;
    private @Nullable Spool spool;
    private long rows;

    private record Spool(SeekableByteChannel file, DataOutputStream blocks) {
        static Spool create() throws IOException {
            SeekableByteChannel file = Files.newByteChannel(
                    Files.createTempFile("tickgrep-", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            return new Spool(
                    file, new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), BUFFER_BYTES)));
        }
    }

    ParquetWriter(OutputStream out, List<String> columns) {
        this.out = new CountingOutputStream(new BufferedOutputStream(out, BUFFER_BYTES));
        // A query over no rows may have no columns, and a file must have one.
        surveys = (columns.isEmpty() ? List.of("symbol") : columns)
                .stream().map(ParquetType.Survey::new).toArray(ParquetType.Survey[]::new);
    }

    /** Gives the types of columns that may get no value, so that an empty result merges with the next day's. */
    public void expect(List<ResultColumn> columns) {
        for (ParquetType.Survey survey : surveys) {
            columns.stream()
                    .filter(column -> column.name().equals(survey.name))
                    .forEach(column -> survey.planned = column.type());
        }
    }

    @Override
    public void write(Block block) {
        RowDecoder.forEachRow(block, surveys.length, row -> {
            for (int column = 0; column < surveys.length; column++) {
                surveys[column].add(row, column);
            }
        });
        rows += block.rows();
        try {
            if (spool == null) {
                spool = Spool.create();
            }
            spool.blocks.writeInt(block.rows());
            spool.blocks.writeInt(block.bytes().length);
            spool.blocks.write(block.bytes());
        } catch (IOException failure) {
            throw new Refusal(
                    "the rows of a Parquet file wait in " + System.getProperty("java.io.tmpdir")
                            + ", which cannot take them. Make room there, or write CSV.",
                    failure);
        }
    }

    @Override
    public void finish() throws IOException {
        List<ParquetColumn> columns = new ArrayList<>();
        List<SchemaElement> schema =
                new ArrayList<>(List.of(new SchemaElement("schema").setNum_children(surveys.length)));
        for (ParquetType.Survey survey : surveys) {
            columns.add(new ParquetColumn(survey.name, survey.type()));
            schema.add(survey.type().element(survey.name));
        }
        out.write(SIGNATURE);
        List<RowGroup> groups = spool == null ? List.of() : writeGroups(spool, columns);
        long footerStart = out.getByteCount();
        // By this name the reader knows our results.
        Util.writeFileMetaData(new FileMetaData(1, schema, rows, groups).setCreated_by("tickgrep"), out);
        EndianUtils.writeSwappedInteger(out, (int) (out.getByteCount() - footerStart));
        out.write(SIGNATURE);
        out.flush();
    }

    private List<RowGroup> writeGroups(Spool held, List<ParquetColumn> columns) throws IOException {
        List<RowGroup> groups = new ArrayList<>();
        held.blocks.flush();
        try (DataInputStream blocks = new DataInputStream(
                new BufferedInputStream(Channels.newInputStream(held.file.position(0)), BUFFER_BYTES))) {
            for (long left = rows; left > 0; ) {
                Cancellation.check();
                int count = 0;
                for (int bytes = 0; count < Math.min(left, GROUP_ROWS) && bytes < GROUP_BYTES; ) {
                    Block block = new Block("", 0, blocks.readInt(), blocks.readNBytes(blocks.readInt()));
                    RowDecoder.forEachRow(block, columns.size(), row -> {
                        for (int column = 0; column < columns.size(); column++) {
                            columns.get(column).add(row, column);
                        }
                    });
                    count += block.rows();
                    bytes += block.bytes().length;
                }
                groups.add(writeGroup(columns, count));
                left -= count;
            }
        }
        return groups;
    }

    private RowGroup writeGroup(List<ParquetColumn> columns, int count) throws IOException {
        List<ColumnChunk> chunks = new ArrayList<>();
        long plainBytes = 0;
        for (ParquetColumn column : columns) {
            ColumnChunk chunk = column.writeChunk(out, count);
            chunks.add(chunk);
            plainBytes += chunk.getMeta_data().getTotal_uncompressed_size();
        }
        return new RowGroup(chunks, plainBytes, count);
    }
}
