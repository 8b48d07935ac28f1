package io.tickgrep.run.query;

import io.tickgrep.Tick;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.query.QueryRows;
import io.tickgrep.find.query.SeriesTables;
import io.tickgrep.find.query.SwingTrace;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.run.search.BlockOperator;
import io.tickgrep.run.search.Totals;
import io.tickgrep.sql.RowMatcher;
import io.tickgrep.sql.prepare.TracedTable;
import io.tickgrep.study.query.TickSource;
import io.tickgrep.study.query.Timeline;
import io.tickgrep.wire.RowKey;
import io.tickgrep.write.result.FollowUp;
import java.util.List;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/** Runs a query over the bars or swing points of each symbol. The cleaned ticks come one symbol after another. */
final class SeriesQueryOperator extends BlockOperator<Tick> {
    private static final long serialVersionUID = 1;

    private final QueryFinder search;
    private final QueryRows rows;
    private final Rejections rejections = new Rejections();
    private transient RowMatcher matcher;
    private transient FollowUp followUp;
    private transient @Nullable Chooser chooser;
    private transient @Nullable SeriesTables tables;
    private long rowsSearched;

    SeriesQueryOperator(QueryFinder search, QueryRows rows) {
        this.search = search;
        this.rows = rows;
    }

    @Override
    public void open() {
        matcher = search.plan().newMatcher();
        chooser = search.newChooser();
        followUp = search.followUp(this::send);
    }

    @Override
    public void processElement(StreamRecord<Tick> element) {
        Tick tick = element.getValue();
        SeriesTables current = tables;
        if (current == null || !current.symbol().equals(tick.symbol())) {
            finishSymbol();
            List<FieldUse> read = search.plan().rowFields();
            current = new SeriesTables(
                    tick.symbol(), rows, rows.swing() == null ? read : SwingTrace.columns(read), search.tableFields());
            tables = current;
        }
        current.add(tick);
    }

    @Override
    public void endInput() {
        finishSymbol();
        send(Totals.of(followUp, rowsSearched, matcher.partitions(), rejections));
    }

    private void finishSymbol() {
        SeriesTables finished = tables;
        if (finished != null) {
            Retries.refusingOnce(() -> search(finished));
        }
    }

    private void search(SeriesTables finished) {
        List<TracedTable> stretches = finished.finish(rejections);
        stretches.forEach(stretch -> rowsSearched += stretch.table().size());
        Timeline timeline =
                Timeline.ofSeries(finished::segmentAt, !search.study().isEmpty() || search.judged() != null);
        TickSource judged = search.judged();
        QueryChoice choice = judged == null
                ? null
                : new QueryChoice(chooser, judged, finished.series, timeline, finished.historyRows(), rejections);
        QueryFindings findings = new QueryFindings(
                search, followUp, RowKey.ofText(finished.symbol()), finished.series, timeline, choice, row -> {});
        if (rows.swing() == null) {
            matcher.match(stretches, finished.series.size(), findings);
        } else {
            SwingTrace.match(matcher, stretches, finished.series.size(), findings);
        }
        findings.end();
    }
}
