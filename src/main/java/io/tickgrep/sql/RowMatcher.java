package io.tickgrep.sql;

import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Refusal;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.PartitionScan;
import io.tickgrep.sql.match.PartitionScan.Progress;
import io.tickgrep.sql.plan.CompiledQuery;
import io.tickgrep.sql.prepare.Partitioning;
import io.tickgrep.sql.prepare.Stage;
import io.tickgrep.sql.prepare.TracedTable;
import io.tickgrep.sql.value.RowFault;
import io.tickgrep.wire.RowKey;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a query over one table after another, or over many that grow. Each thread needs its own. */
public final class RowMatcher {
    private final Supplier<CompiledQuery> compiler;
    private final CompiledQuery query;

    /** A partition borrows a scan, and keeps it only while a long search waits. */
    private final Deque<PartitionScan> idleScans = new ArrayDeque<>();

    private final long mostOpenRows;
    private long steps;
    private long partitions;

    RowMatcher(Supplier<CompiledQuery> compiler, long mostOpenRows) {
        this.compiler = compiler;
        this.mostOpenRows = mostOpenRows;
        query = compiler.get();
        idleScans.add(query.scan());
    }

    /** For the rows of a key that come in pieces. */
    public RunningQuery start() {
        return new RunningQuery(this, query);
    }

    /**
     * Reports the result rows of a table that is already in order.
     *
     * @throws Refusal naming the partition, if the query fails there
     */
    public void match(Table table, Findings findings) {
        match(List.of(TracedTable.original(table)), table.size(), findings);
    }

    /**
     * The same for the stretches of one series. No match or window spans two, but matches are numbered across them.
     *
     * @param seriesSize how many rows the table has that they were made from
     */
    public void match(List<TracedTable> stretches, int seriesSize, Findings findings) {
        Map<String, Long> matchCounts = new HashMap<>();
        for (TracedTable stretch : stretches) {
            try {
                query.textOrders().forEach(guard -> guard.check(stretch.table(), ""));
                prepare(
                        0,
                        stretch,
                        null,
                        findings::swapped,
                        partition -> scan(
                                partition.table(),
                                matchCounts,
                                query.stages().isEmpty() ? findings : partition.tracing(findings, seriesSize)));
            } catch (RowFault fault) {
                throw refusal(stretch.table(), fault);
            }
        }
        partitions += matchCounts.size();
    }

    /** How many partitions have been searched. */
    public long partitions() {
        return partitions;
    }

    /** The work done so far, in the steps that the budget counts. */
    long steps() {
        return steps;
    }

    static Refusal refusal(Table table, RowFault fault) {
        return new Refusal("in " + table.mention() + ": " + fault.getMessage(), fault);
    }

    /** @param memories null for a whole table */
    void prepare(
            int stage,
            TracedTable rows,
            @Nullable List<Stage.Memory> memories,
            Partitioning.Swaps swaps,
            Consumer<TracedTable> prepared) {
        if (stage == query.stages().size()) {
            prepared.accept(rows);
        } else {
            query.stages()
                    .get(stage)
                    .run(
                            rows,
                            memories == null ? null : memories.get(stage),
                            swaps,
                            made -> prepare(stage + 1, made, memories, swaps, prepared));
        }
    }

    private void scan(Table partition, Map<String, Long> matchCounts, Findings findings) {
        String key = RowKey.of(partition.key(), partition.key().width());
        PartitionScan scan = lend(partition, new Progress(0, 0, matchCounts.getOrDefault(key, 0L)));
        matchCounts.put(key, run(scan, true, findings).matches());
        takeBack(scan);
    }

    PartitionScan lend(Table partition, Progress progress) {
        PartitionScan scan = idleScans.isEmpty() ? compiler.get().scan() : idleScans.pop();
        scan.open(partition, progress);
        return scan;
    }

    Progress run(PartitionScan scan, boolean isWhole, Findings findings) {
        Progress progress = scan.scan(isWhole, findings);
        steps += scan.steps();
        return progress;
    }

    void takeBack(PartitionScan scan) {
        scan.close();
        idleScans.push(scan);
    }

    void countPartitions(int more) {
        partitions += more;
    }

    long mostOpenRows() {
        return mostOpenRows;
    }

    int reachBack() {
        return query.scan().reachBack();
    }
}
