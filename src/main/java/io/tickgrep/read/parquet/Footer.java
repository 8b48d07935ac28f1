package io.tickgrep.read.parquet;

import io.tickgrep.read.file.OpenFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/**
 * What the end of a file says of its columns and row groups.
 *
 * @param columns in the order that the frame's CSV file would have: an index first
 * @param passedOver the names of the others
 */
record Footer(
        List<StoredColumn> columns, List<String> passedOver, List<RowGroup> groups, long rows, boolean holdsResults) {
    /** The footer's length, and then the signature. */
    private static final int TAIL_BYTES = 8;

    /** The only lists that are read, as they say which prints are no prices. Others could mislead the layout. */
    private static final Pattern CONDITIONS = Pattern.compile("(?i)c|(sales?|trade)?[ _]?cond(ition)?s?");

    static Footer read(OpenFile file) {
        try {
            long end = file.size() - TAIL_BYTES;
            Faults.require(end > 0, "room for a footer");
            byte[] tail = file.range(end, file.size()).readNBytes(TAIL_BYTES);
            String signature = new String(tail, Integer.BYTES, Integer.BYTES, StandardCharsets.ISO_8859_1);
            if (signature.equals("PARE")) {
                throw Faults.encrypted(file.source());
            }
            int length = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
            Faults.require(signature.equals("PAR1") && length > 0 && length < end, "a footer");
            FileMetaData metadata =
                    Util.readFileMetaData(new BufferedInputStream(file.range(end - length, end), 1 << 16), length);
            if (metadata.isSetEncryption_algorithm()) {
                throw Faults.encrypted(file.source());
            }
            return of(metadata);
        } catch (IOException | RuntimeException failure) {
            throw Faults.damaged(file.source(), failure);
        }
    }

    private static Footer of(FileMetaData metadata) throws IOException {
        FrameNotes notes = new FrameNotes(metadata);
        List<StoredColumn> columns = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        Iterator<SchemaElement> elements = metadata.getSchema().iterator();
        int chunk = 0;
        for (int left = elements.next().getNum_children(); left > 0; left--) {
            List<SchemaElement> field = field(elements);
            String name = field.get(0).getName();
            SchemaElement last = field.get(field.size() - 1);
            long leaves = field.stream().filter(Footer::isLeaf).count();
            int lists = count(field, FieldRepetitionType.REPEATED);
            boolean isRead = lists == 0
                    ? field.size() == 1
                    : lists == 1 && CONDITIONS.matcher(name).matches();
            if (isRead && leaves == 1 && isLeaf(last)) {
                Periods periods = last.getType() == Type.INT64 ? notes.periods(name) : null;
                ValueType type =
                        periods == null ? ValueType.of(last, notes.holdsInstants(name)) : ValueType.of(periods);
                int definition = lists + count(field, FieldRepetitionType.OPTIONAL);
                columns.add(new StoredColumn(
                        FrameNotes.shown(name), chunk, last, type, notes.zone(name), definition, lists == 1));
            } else {
                passedOver.add(name);
            }
            chunk += (int) leaves;
        }
        columns.sort(
                Comparator.comparingInt(column -> notes.rank(column.element().getName())));
        List<RowGroup> groups = metadata.getRow_groups();
        long rows = groups.stream().mapToLong(RowGroup::getNum_rows).sum();
        Faults.require(!elements.hasNext() && rows == metadata.getNum_rows(), "counts that agree");
        return new Footer(columns, passedOver, groups, rows, notes.holdsResults());
    }

    /** Takes the next element, and all that are nested in it. */
    private static List<SchemaElement> field(Iterator<SchemaElement> elements) {
        List<SchemaElement> field = new ArrayList<>();
        for (long left = 1; left > 0; left--) {
            SchemaElement element = elements.next();
            left += element.getNum_children();
            field.add(element);
        }
        return field;
    }

    /** Each leaf has a column chunk. */
    private static boolean isLeaf(SchemaElement element) {
        return element.getNum_children() == 0 && element.isSetType();
    }

    private static int count(List<SchemaElement> field, FieldRepetitionType repetition) {
        return (int) field.stream()
                .filter(element -> element.getRepetition_type() == repetition)
                .count();
    }
}
