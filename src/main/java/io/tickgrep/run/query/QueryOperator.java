package io.tickgrep.run.query;

import io.tickgrep.clean.order.Grouping;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.TableOperator;
import io.tickgrep.sql.Results;
import io.tickgrep.sql.RowMatcher;
import io.tickgrep.sql.RunningQuery;
import io.tickgrep.study.query.TickSource;
import io.tickgrep.study.query.Timeline;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import io.tickgrep.write.result.FollowUp;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/** Runs a query's matcher over each partition. */
final class QueryOperator extends TableOperator<Block> {
    private static final long serialVersionUID = 1;

    // A cell counts twice, as rows are dropped only by halves. The search keeps some more for each row.
    private static final int BYTES_PER_OPEN_CELL = 18;
    private static final int BYTES_PER_OPEN_ROW = 16;
    private static final int ROWS_IN_A_PIECE = 1 << 16;

    private final QueryFinder search;
    private final int width;
    private final Rejections rejections = new Rejections();
    private transient RowMatcher matcher;
    private transient FollowUp followUp;
    private transient @Nullable Chooser chooser;
    private transient @Nullable RunningQuery running;

    QueryOperator(QueryFinder search, Grouping grouping) {
        super(grouping, search.study().choice().recent(), search.takesPeriods());
        width = grouping.tableWidth();
        this.search = search;
    }

    @Override
    public void open() throws Exception {
        super.open();
        matcher = search.plan().newMatcher(mostBytes() / ((long) BYTES_PER_OPEN_CELL * width + BYTES_PER_OPEN_ROW));
        chooser = search.newChooser();
        followUp = search.followUp(this::passOn);
    }

    @Override
    protected void search(String key, Table table, IntConsumer reached) {
        if (!search.takesPeriods()) {
            searchWhole(key, table, reached);
            return;
        }
        if (running == null) {
            running = matcher.start();
            followUp.begin(key, "");
        }
        long before = running.rows();
        Results results = results(row -> reached.accept((int) Math.max(0, row - before)));
        if (search.plan().findsInOrder() || table.size() <= ROWS_IN_A_PIECE) {
            running.add(table, results);
            return;
        }
        // Each SELECT before the match copies its rows, so it gets few at a time.
        for (int from = 0, to; from < table.size(); from = to) {
            to = search.plan().endOfPiece(table, from + ROWS_IN_A_PIECE);
            running.add(table.piece(from, to), results);
        }
    }

    @Override
    protected void endKey() {
        if (running != null) {
            running.end(results(row -> {}));
            followUp.end(running.rows());
            running = null;
        }
    }

    private Results results(LongConsumer reached) {
        return new Results() {
            @Override
            public void row(Row result) {
                followUp.row(result);
            }

            @Override
            public void end(boolean isMatch, long knownAt) {
                reached.accept(knownAt);
                if (isMatch) {
                    followUp.count();
                }
            }
        };
    }

    private void searchWhole(String key, Table table, IntConsumer reached) {
        Timeline timeline =
                search.timeline() == null ? Timeline.ofSeries(row -> 0, false) : Timeline.of(table, search.timeline());
        TickSource judged = search.judged();
        QueryChoice choice = judged == null
                ? null
                : new QueryChoice(chooser, judged, table, timeline, firstRecent(judged, table), rejections);
        QueryFindings findings = new QueryFindings(search, followUp, key, table, timeline, choice, reached);
        matcher.match(table, findings);
        findings.end();
    }

    private int firstRecent(TickSource ticks, Table table) {
        int row = 0;
        while (row < table.size() && !isRecent.test(ticks.timeAlone(table, row))) {
            row++;
        }
        return row;
    }

    @Override
    protected void passOn(Block block) {
        output.collect(new StreamRecord<>(block));
    }

    @Override
    public void endInput() {
        super.endInput();
        note(Note.Origin.MATCHING, Totals.of(followUp, 0, matcher.partitions(), rejections));
    }
}
