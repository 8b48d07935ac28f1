package io.tickgrep;

import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.run.TickJob;
import io.tickgrep.run.source.StreamFeed;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.OutputTag;

/**
 * Finds price shapes in a stream of ticks.
 *
 * <pre>{@code
 * DataStream<Tick> ticks = TickFiles.read(environment, "data/ticker.csv");
 * DataStream<Match> matches = TickGrep.find(ticks, Patterns.vShape().minDrop("2%"));
 * matches.map(match -> match.symbol() + " " + match.point("bottom").price()).print();
 * }</pre>
 */
public final class TickGrep {
    /** The side output of {@link #find} for ticks that came too late. The counter {@code lateTicks} counts them. */
    public static final OutputTag<Tick> LATE_TICKS = new OutputTag<>("lateTicks", Types.POJO(Tick.class));

    private TickGrep() {}

    /**
     * The matches of some patterns, each given at the tick that decides it. No setting of the job is changed.
     *
     * <p>In BATCH mode the ticks may come in any order, and those of one time keep the order in which they came. In
     * STREAMING mode they are taken as they arrive, with no need of watermarks, and one that is older than its symbol's
     * latest goes to {@link #LATE_TICKS}.
     *
     * @throws IllegalArgumentException where the patterns' options are wrong or do not fit together
     */
    public static SingleOutputStreamOperator<Match> find(DataStream<Tick> ticks, Patterns patterns) {
        ChosenPatterns chosen = patterns.chosen();
        return TickJob.match(new StreamFeed(ticks, chosen.scan()), chosen.scan())
                .transform(
                        "matches",
                        Types.POJO(Match.class),
                        new MatchOperator(chosen.layout(), chosen.scan().choice()));
    }
}
