package io.tickgrep;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.series.Reading;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import io.tickgrep.run.TickJob;
import io.tickgrep.run.source.StreamFeed;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.metrics.Counter;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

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
        return TickJob.match(new StreamFeed(ticks), chosen.scan())
                .process(new Matches(chosen.layout(), chosen.scan().choice()), Types.POJO(Match.class))
                .name("matches");
    }

    private static final class Matches extends ProcessFunction<Signal, Match> {
        private static final long serialVersionUID = 1;

        private final ResultLayout layout;
        private final Choice choice;
        private final Rejections rejections = new Rejections();
        private transient Counter lateTicks;
        private transient Chooser chooser;
        private transient List<String> shown;
        private transient List<String> columns;

        Matches(ResultLayout layout, Choice choice) {
            this.layout = layout;
            this.choice = choice;
        }

        @Override
        public void open(OpenContext context) {
            lateTicks = getRuntimeContext().getMetricGroup().counter(LATE_TICKS.getId());
            chooser = choice.newChooser();
            shown = chooser.shownColumns();
            columns = layout.columnsWith(shown);
        }

        @Override
        public void processElement(Signal signal, Context context, Collector<Match> matches) {
            if (signal instanceof Signal.Found found) {
                choose(found.match(), found.reading(), matches);
            } else if (signal instanceof Signal.Late late) {
                lateTicks.inc();
                context.output(LATE_TICKS, late.tick());
            }
        }

        private void choose(Match match, @Nullable Reading reading, Collector<Match> matches) {
            if (reading == null) {
                matches.collect(match);
                return;
            }
            Row row = new Row(columns.size());
            layout.fill(match, row);
            if (chooser.keeps(row, reading, rejections)) {
                matches.collect(match.withShown(shown.stream()
                        .filter(name -> row.tag(columns.indexOf(name)) != Tag.NULL)
                        .collect(Collectors.toMap(name -> name, name -> row.spell(columns.indexOf(name))))));
            }
        }
    }
}
