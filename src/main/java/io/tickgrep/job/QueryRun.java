package io.tickgrep.job;

import io.tickgrep.find.series.Rejections;
import io.tickgrep.input.ReadTally;
import io.tickgrep.report.Charts;
import io.tickgrep.sql.RowMatcher;
import io.tickgrep.statistics.Statistics;
import io.tickgrep.table.Findings;
import io.tickgrep.table.Row;
import io.tickgrep.table.Span;
import io.tickgrep.table.Table;
import io.tickgrep.wire.Block;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** One subtask's run of a query: its matcher, and where the findings go. */
final class QueryRun {
    private final QuerySearch search;
    private final RowMatcher matcher;
    private final Recorder recorder;
    private final Statistics statistics;
    private final Charts charts = new Charts();

    QueryRun(QuerySearch search, Consumer<Block> blocks) {
        this.search = search;
        matcher = search.plan().newMatcher();
        recorder = new Recorder(search.columns().size(), blocks);
        statistics = new Statistics(search.study());
    }

    /**
     * @param table the rows that the spans of matches refer to
     * @param matching runs the matcher on that table, or on rows made from it
     */
    void search(
            String key,
            Table table,
            Timeline timeline,
            BiConsumer<RowMatcher, Findings> matching,
            IntConsumer reached) {
        recorder.begin(key);
        Findings recorded = new Findings() {
            @Override
            public void row(Row result) {
                recorder.row(result);
            }

            @Override
            public void match(Span span) {
                recorder.match();
                reached.accept(span.firstRow());
            }
        };
        PriceColumns prices = search.prices();
        if (prices == null) {
            matching.accept(matcher, recorded);
        } else {
            Hindsight hindsight = new Hindsight(statistics, charts, key, table.name());
            FollowedFindings followed = new FollowedFindings(search, prices, table, timeline, hindsight, recorded);
            matching.accept(matcher, followed);
            followed.end();
        }
        recorder.end();
    }

    /** The ticks are the bars or swing points that were searched, if any. */
    Totals totals(long ticks) {
        return new Totals(
                ReadTally.EMPTY, recorder.found(ticks, matcher.partitions()), new Rejections(), statistics, charts);
    }
}
