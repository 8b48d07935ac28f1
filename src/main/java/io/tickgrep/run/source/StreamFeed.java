package io.tickgrep.run.source;

import io.tickgrep.Tick;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.pattern.Detector;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.run.internal.Modes;
import io.tickgrep.run.internal.Retries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/**
 * Ticks from a user's own stream. In STREAMING mode they are taken as they arrive. In BATCH mode Flink's sorter, which
 * orders a key's records by their timestamps and spills to disk, is given each tick's nanoseconds to sort by.
 */
public final class StreamFeed implements Feed<StreamFeed.Arrival> {
    private final DataStream<Arrival> arrivals;
    private final boolean isSorted;

    /** A tick, and its place among those of its source. Public, as Flink's POJOs must be. */
    public record Arrival(Tick tick, long number) {}

    public StreamFeed(DataStream<Tick> ticks, Scan scan) {
        boolean needsBars = scan.bars() == null && scan.detectors().stream().anyMatch(Detector::needsBars);
        SingleOutputStreamOperator<Arrival> numbered =
                ticks.transform("number the ticks", Types.POJO(Arrival.class), new Numbering(needsBars));
        // Ticks that were dealt out among several tasks first would lose their order.
        numbered.getTransformation()
                .setParallelism(
                        ticks.getParallelism(), ticks.getTransformation().isParallelismConfigured());
        arrivals = numbered;
        isSorted = ticks.getExecutionEnvironment().getConfiguration().get(ExecutionOptions.SORT_INPUTS);
    }

    @Override
    public DataStream<Arrival> records() {
        return arrivals;
    }

    @Override
    public KeySelector<Arrival, String> symbol() {
        return arrival -> arrival.tick().symbol();
    }

    @Override
    public SingleOutputStreamOperator<Tick> order(KeyedStream<Arrival, String> bySymbol) {
        return bySymbol.transform("order", Types.POJO(Tick.class), new TieBreaker(isSorted));
    }

    private static final class Numbering extends AbstractStreamOperator<Arrival>
            implements OneInputStreamOperator<Tick, Arrival> {
        private static final long serialVersionUID = 1;
        private static final int BITS_FOR_TICKS = 46;

        private final boolean needsBars;
        private long number;
        private boolean isBatch;

        Numbering(boolean needsBars) {
            this.needsBars = needsBars;
        }

        @Override
        public void open() throws Exception {
            super.open();
            isBatch = Modes.isBatch(this);
            number = (long) getRuntimeContext().getTaskInfo().getIndexOfThisSubtask() << BITS_FOR_TICKS;
        }

        @Override
        public void processElement(StreamRecord<Tick> element) {
            if (needsBars && element.getValue().bar() == null) {
                throw Retries.failureFor(new Refusal("candlesticks need the open, high and low of bars, and the tick "
                        + SafeText.escape(element.getValue().toString())
                        + " has one price. Gather the ticks with Patterns.bars, or leave such ticks out."));
            }
            Arrival arrival = new Arrival(element.getValue(), number++);
            output.collect(
                    isBatch
                            ? new StreamRecord<>(arrival, arrival.tick().epochNanoseconds())
                            : element.replace(arrival));
        }
    }

    /** Flink's sort is not stable, so this puts ticks of one time back in the order in which they came. */
    private static final class TieBreaker extends AbstractStreamOperator<Tick>
            implements OneInputStreamOperator<Arrival, Tick> {
        private static final long serialVersionUID = 1;
        private static final Comparator<Arrival> AS_THEY_CAME = Comparator.<Arrival>comparingLong(
                        arrival -> arrival.tick().position())
                .thenComparingLong(Arrival::number);

        private final boolean isSorted;
        private transient List<Arrival> ties;
        private boolean isBatch;

        TieBreaker(boolean isSorted) {
            this.isSorted = isSorted;
        }

        @Override
        public void open() throws Exception {
            super.open();
            isBatch = Modes.isBatch(this);
            ties = new ArrayList<>();
            if (isBatch && !isSorted) {
                throw Retries.failureFor(new Refusal(
                        "in BATCH mode tickgrep needs " + ExecutionOptions.SORT_INPUTS.key() + ", which is off."));
            }
        }

        @Override
        public void processElement(StreamRecord<Arrival> element) {
            Tick tick = element.getValue().tick();
            if (!isBatch) {
                output.collect(element.replace(tick));
                return;
            }
            if (!ties.isEmpty()) {
                Tick tied = ties.get(0).tick();
                if (tied.epochNanoseconds() != tick.epochNanoseconds()
                        || !tied.symbol().equals(tick.symbol())) {
                    sendTies();
                }
            }
            ties.add(element.getValue());
        }

        /** A batch job has one watermark, at its end. */
        @Override
        public void processWatermark(Watermark mark) throws Exception {
            sendTies();
            super.processWatermark(mark);
        }

        private void sendTies() {
            ties.sort(AS_THEY_CAME);
            for (Arrival tie : ties) {
                output.collect(new StreamRecord<>(tie.tick(), tie.tick().time().toEpochMilli()));
            }
            ties.clear();
        }
    }
}
