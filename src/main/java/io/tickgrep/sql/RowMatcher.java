package io.tickgrep.sql;

import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Refusal;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.plan.CompiledQuery;
import io.tickgrep.sql.prepare.TracedTable;
import io.tickgrep.sql.value.RowFault;
import io.tickgrep.wire.RowKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs a query over one table after another. Each thread needs its own. */
public final class RowMatcher {
    private final CompiledQuery query;
    private long steps;
    private long partitions;

    RowMatcher(CompiledQuery query) {
        this.query = query;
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
        Map<String, Integer> matchCounts = new HashMap<>();
        for (TracedTable stretch : stretches) {
            try {
                query.textOrders().forEach(guard -> guard.check(stretch.table()));
                prepare(
                        0,
                        stretch,
                        findings,
                        partition -> scan(
                                partition.table(),
                                matchCounts,
                                query.stages().isEmpty() ? findings : partition.tracing(findings, seriesSize)));
            } catch (RowFault fault) {
                throw new Refusal("in " + stretch.table().mention() + ": " + fault.getMessage(), fault);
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

    private void prepare(int stage, TracedTable rows, Findings findings, Consumer<TracedTable> prepared) {
        if (stage == query.stages().size()) {
            prepared.accept(rows);
        } else {
            query.stages().get(stage).run(rows, findings, made -> prepare(stage + 1, made, findings, prepared));
        }
    }

    private void scan(Table partition, Map<String, Integer> matchCounts, Findings findings) {
        matchCounts.compute(
                RowKey.of(partition.key(), partition.key().width()),
                (key, earlier) -> query.scan().scan(partition, earlier == null ? 0 : earlier, findings));
        steps += query.scan().steps();
    }
}
