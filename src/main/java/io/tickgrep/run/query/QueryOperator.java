package io.tickgrep.run.query;

import io.tickgrep.clean.order.Grouping;
import io.tickgrep.data.table.Table;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.run.search.Totals;
import io.tickgrep.run.source.TableOperator;
import io.tickgrep.sql.RowMatcher;
import io.tickgrep.study.query.TickSource;
import io.tickgrep.study.query.Timeline;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import io.tickgrep.write.result.FollowUp;
import java.util.function.IntConsumer;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/** Runs a query's matcher over each partition. */
final class QueryOperator extends TableOperator<Block> {
    private static final long serialVersionUID = 1;

    private final QueryFinder search;
    private final Rejections rejections = new Rejections();
    private transient RowMatcher matcher;
    private transient FollowUp followUp;
    private transient @Nullable Chooser chooser;

    QueryOperator(QueryFinder search, Grouping grouping) {
        super(grouping, search.study().choice().recent());
        this.search = search;
    }

    @Override
    public void open() throws Exception {
        super.open();
        matcher = search.plan().newMatcher();
        chooser = search.newChooser();
        followUp = search.followUp(this::passOn);
    }

    @Override
    protected void search(String key, Table table, IntConsumer reached) {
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
