package io.tickgrep.sql;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.data.table.Table;
import io.tickgrep.sql.plan.CompiledQuery;
import io.tickgrep.sql.plan.Planner;
import io.tickgrep.sql.plan.ResultColumn;
import io.tickgrep.sql.plan.Streaming;
import io.tickgrep.sql.syntax.QueryText;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;

/** A query that is ready to run. It travels as its text, and each matcher compiles that again. */
public final class QueryPlan implements Serializable {
    private static final long serialVersionUID = 1;

    private final QueryText source;
    private final Field[] fields;
    private final ZoneId zone;
    private final boolean ofSeries;
    private final boolean findsInOrder;
    private final Ranking ranking;
    private final boolean isPartitioned;
    private final boolean givesOneRow;
    private final Streaming streaming;
    private final FieldUse[] partitionFields;
    private final FieldUse[] rowFields;
    private final SortKey[] order;
    private final ResultColumn[] resultColumns;

    QueryPlan(QueryText source, List<Field> fields, ZoneId zone, boolean ofSeries) {
        this.ofSeries = ofSeries;
        this.zone = zone;
        this.source = source;
        this.fields = fields.toArray(new Field[0]);
        CompiledQuery plan = compile();
        partitionFields = plan.partitionFields().toArray(new FieldUse[0]);
        rowFields = plan.rowFields().toArray(new FieldUse[0]);
        findsInOrder = plan.stages().isEmpty();
        ranking = plan.ranking();
        isPartitioned = plan.isPartitioned();
        givesOneRow = plan.givesOneRow();
        streaming = plan.streaming();
        order = plan.order().toArray(new SortKey[0]);
        resultColumns = plan.resultColumns().toArray(new ResultColumn[0]);
    }

    /** The cells of a table's key. A table is one partition, or holds several that the matcher tells apart. */
    public List<FieldUse> partitionFields() {
        return List.of(partitionFields);
    }

    /** The first columns of a table. Any further columns are ignored. */
    public List<FieldUse> rowFields() {
        return List.of(rowFields);
    }

    /** The order that a table must be in, over {@link #rowFields}; empty for the order of the input. */
    public List<SortKey> order() {
        return List.of(order);
    }

    /** Whether MATCH_RECOGNIZE has a PARTITION BY. */
    public boolean isPartitioned() {
        return isPartitioned;
    }

    /** Whether no match starts at an earlier row of its table than the match before. */
    public boolean findsInOrder() {
        return findsInOrder;
    }

    /** The outer ORDER BY and limit, which are left to the job, as they span partitions. */
    public Ranking ranking() {
        return ranking;
    }

    /** The names of a result row's cells. The last may be hidden by the {@link #ranking}. */
    public List<String> resultColumns() {
        return Stream.of(resultColumns).map(ResultColumn::name).toList();
    }

    public List<ResultColumn> typedResultColumns() {
        return List.of(resultColumns);
    }

    /** Whether it is ONE ROW PER MATCH. */
    public boolean givesOneRow() {
        return givesOneRow;
    }

    public Streaming streaming() {
        return streaming;
    }

    /** The first row of an ordered table, from this one on, before which it may be cut into pieces. */
    public int endOfPiece(Table table, int row) {
        int end = Math.min(row, table.size());
        while (streaming.needsWholeTimes()
                && end < table.size()
                && table.column(order[0].column()).compare(end - 1, end) == 0) {
            end++;
        }
        return end;
    }

    public RowMatcher newMatcher() {
        return newMatcher(Integer.MAX_VALUE);
    }

    /** Where rows come in pieces, a match that is undecided after so many stops the query. */
    public RowMatcher newMatcher(long mostOpenRows) {
        return new RowMatcher(this::compile, mostOpenRows);
    }

    private CompiledQuery compile() {
        return Planner.plan(source, List.of(fields), zone, ofSeries);
    }
}
