package io.tickgrep.sql;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.sql.plan.CompiledQuery;
import io.tickgrep.sql.prepare.OpenPartitions;
import io.tickgrep.sql.prepare.Stage;
import io.tickgrep.sql.prepare.TracedTable;
import io.tickgrep.sql.value.RowFault;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A query on the rows of one key, which come in pieces of any size. See {@link QueryPlan#streaming}. */
public final class RunningQuery implements Stored {
    private final RowMatcher matcher;
    private final CompiledQuery query;
    private final OpenPartitions<OpenPartition> partitions;
    private final String[] textModels;
    private List<Stage.Memory> memories;
    private long rows;

    RunningQuery(RowMatcher matcher, CompiledQuery query) {
        this.matcher = matcher;
        this.query = query;
        partitions = new OpenPartitions<>(() -> new OpenPartition(matcher));
        textModels = new String[query.textOrders().size()];
        Arrays.fill(textModels, "");
        memories = startMemories();
    }

    private List<Stage.Memory> startMemories() {
        return query.stages().stream().map(Stage::start).toList();
    }

    /** How many rows it has been given. */
    public long rows() {
        return rows;
    }

    /** Gives the results that these rows decide. They are in order, and later than those before. It keeps the table. */
    public void add(Table piece, Results results) {
        long before = rows;
        rows += piece.size();
        try {
            Arrays.setAll(textModels, guard -> query.textOrders().get(guard).check(piece, textModels[guard]));
            if (query.stages().isEmpty()) {
                OpenPartition partition = partition(piece.key());
                partition.add(piece, before);
                partition.search(piece.size(), results);
            } else {
                matcher.prepare(
                        0,
                        TracedTable.original(piece),
                        memories,
                        (earlier, later) -> {},
                        made -> search(made, before, results));
            }
        } catch (RowFault fault) {
            throw RowMatcher.refusal(piece, fault);
        }
    }

    private void search(TracedTable made, long rowsBefore, Results results) {
        Row key = made.table().key();
        partitions.enter(
                query.stages().get(query.stages().size() - 1).periodOf(key),
                ended -> ended.end(rowsBefore + made.source().applyAsInt(0), results));
        OpenPartition partition = partition(key);
        partition.add(made, rowsBefore);
        partition.search(made.table().size(), results);
    }

    private OpenPartition partition(Row key) {
        int known = partitions.size();
        OpenPartition partition = partitions.get(key);
        matcher.countPartitions(partitions.size() - known);
        return partition;
    }

    /** For the end of the rows, or a break in them, which no match or window spans. */
    public void end(Results results) {
        partitions.forEach(partition -> partition.end(rows - 1, results));
        memories = startMemories();
    }

    /** No later result is known at an earlier row. */
    public long firstOpenRow() {
        long[] first = {Math.max(0, rows - 1)};
        partitions.forEach(partition -> first[0] = Math.min(first[0], partition.firstOpenRow()));
        return first[0];
    }

    @Override
    public void write(StateWriter out) {
        out.number(rows);
        Stream.of(textModels).forEach(out::text);
        memories.forEach(memory -> memory.write(out));
        partitions.write(out);
    }

    @Override
    public void read(StateReader in) {
        rows = in.number();
        Arrays.setAll(textModels, guard -> in.text());
        memories.forEach(memory -> memory.read(in));
        partitions.read(in);
    }
}
