package io.tickgrep.run.pattern;

import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.table.Row;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.like.MostSimilar;
import io.tickgrep.find.series.Reading;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import io.tickgrep.run.search.BlockOperator;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.study.Study;
import io.tickgrep.wire.Block;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Queue;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.InputSelectable;
import org.apache.flink.streaming.api.operators.InputSelection;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.TwoInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.InstantiationUtil;
import org.jspecify.annotations.Nullable;

/**
 * Lets only the most similar matches through, so that returns, statistics and charts are about those and no others. They
 * are known when every symbol has been searched. Until then the ticks wait in Flink's shuffle, packed into blocks.
 */
final class BestMatches {
    private static final int TICKS_IN_A_BLOCK = 2048;

    /** The order of a block that has ticks. That which ends a symbol has the count of its ticks. */
    private static final long TICKS = -1;

    private static final long SHORTLIST = -2;

    private BestMatches() {}

    /** For a batch job, which hands over one symbol after another. */
    static DataStream<Signal> among(DataStream<Signal> signals, MostSimilar best, ResultLayout layout, Study study) {
        // Each output of a task takes network buffers. The search has one for its notes, and a cluster may have no
        // third.
        DataStream<Block> waiting = signals.transform(
                        "shortlist", BlockSource.BLOCKS, new Shortlist(best, layout, study))
                .map(block -> block, BlockSource.BLOCKS)
                .name("wait for the best")
                .startNewChain();
        DataStream<byte[]> picks = waiting.filter(block -> block.order() == SHORTLIST)
                .transform("pick the best", PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO, new Pick(best))
                .setParallelism(1);
        return picks.broadcast()
                .connect(waiting.forward())
                .transform("follow the best", signals.getType(), new Replay());
    }

    /** A cluster's own copy of a library may not see these classes. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // As in Flink's method.
    private static <T> T unpack(byte[] bytes) throws IOException, ClassNotFoundException {
        return InstantiationUtil.deserializeObject(bytes, BestMatches.class.getClassLoader());
    }

    /** Keeps a task's best candidates among those that --if wants, and packs all else. */
    private static final class Shortlist extends BlockOperator<Signal> {
        private static final long serialVersionUID = 1;

        private final MostSimilar best;
        private final ResultLayout layout;
        private final Study study;
        private final Rejections rejections = new Rejections();
        private final ArrayList<Tick> ticks = new ArrayList<>();
        private transient Chooser chooser;
        private transient Row row;

        /** It is held back, as the task's last one carries the rejections of all. */
        private Signal.@Nullable Ended ended;

        Shortlist(MostSimilar best, ResultLayout layout, Study study) {
            this.best = best;
            this.layout = layout;
            this.study = study;
        }

        @Override
        public void open() {
            chooser = study.choice().newChooser();
            row = new Row(layout.columnsWith(chooser.shownColumns()).size());
        }

        @Override
        public void processElement(StreamRecord<Signal> element) {
            sendEnd(false);
            Signal signal = element.getValue();
            if (signal instanceof Signal.Found found && isWanted(found)) {
                best.add(found);
            } else if (signal instanceof Signal.Seen seen && study.needsTicks()) {
                ticks.add(seen.tick());
                sendTicks(TICKS_IN_A_BLOCK);
            } else if (signal instanceof Signal.Ended end) {
                sendTicks(1);
                rejections.addAll(end.rejections());
                ended = end;
            } else if (signal instanceof Signal.Late) {
                throw new IllegalStateException("the ticks of a file came out of order: " + signal);
            }
        }

        private boolean isWanted(Signal.Found found) {
            Reading reading = found.reading();
            if (reading == null) {
                return true;
            }
            layout.fill(found.match(), row);
            return chooser.keeps(row, reading, rejections);
        }

        private void sendTicks(int least) {
            if (ticks.size() >= least) {
                send(new Block(
                        ticks.get(0).symbol(), TICKS, 0, StateWriter.bytesOf(out -> out.list(ticks, out::tick))));
                ticks.clear();
            }
        }

        private void sendEnd(boolean isLast) {
            Signal.Ended end = ended;
            if (end != null) {
                send(new Block(end.symbol(), end.ticks(), 0, StateWriter.bytesOf(out -> {
                    out.tick(end.last());
                    out.optional(isLast ? SerializationUtils.serialize(rejections) : null, out::bytes);
                })));
                ended = null;
            }
        }

        @Override
        public void endInput() {
            sendEnd(true);
            send(new Block("", SHORTLIST, 0, SerializationUtils.serialize(best)));
        }
    }

    private static final class Pick extends AbstractStreamOperator<byte[]>
            implements OneInputStreamOperator<Block, byte[]>, BoundedOneInput {
        private static final long serialVersionUID = 1;

        private final MostSimilar best;

        Pick(MostSimilar best) {
            this.best = best;
        }

        @Override
        public void processElement(StreamRecord<Block> shortlist) throws Exception {
            best.addAll(unpack(shortlist.getValue().bytes()));
        }

        @Override
        public void endInput() {
            output.collect(new StreamRecord<>(SerializationUtils.serialize(new ArrayList<>(best.picks()))));
        }
    }

    /** Reads the picks first. It then gives each symbol's signals again, with a pick after the tick that decided it. */
    private static final class Replay extends AbstractStreamOperator<Signal>
            implements TwoInputStreamOperator<byte[], Block, Signal>, InputSelectable {
        private static final long serialVersionUID = 1;

        private final HashMap<String, Queue<Signal.Found>> picks = new HashMap<>();
        private boolean hasPicks;

        @Override
        public InputSelection nextSelection() {
            return hasPicks ? InputSelection.ALL : InputSelection.FIRST;
        }

        @Override
        public void processElement1(StreamRecord<byte[]> element) throws Exception {
            List<Signal.Found> all = unpack(element.getValue());
            all.sort(Comparator.comparingLong(Replay::known));
            all.forEach(found -> picks.computeIfAbsent(found.symbol(), first -> new ArrayDeque<>())
                    .add(found));
            hasPicks = true;
        }

        @Override
        public void processElement2(StreamRecord<Block> element) throws Exception {
            Block block = element.getValue();
            StateReader in = new StateReader(block.key(), block.bytes());
            Queue<Signal.Found> due = picks.getOrDefault(block.key(), new ArrayDeque<>(0));
            if (block.order() == TICKS) {
                for (Tick tick : in.list(in::tick)) {
                    send(new Signal.Seen(tick));
                    sendKnownBy(tick, due);
                }
            } else if (block.order() != SHORTLIST) {
                Tick last = in.tick();
                sendKnownBy(last, due);
                send(new Signal.Ended(last, block.order(), in.flag() ? unpack(in.bytes()) : new Rejections()));
            }
        }

        private void sendKnownBy(Tick tick, Queue<Signal.Found> due) {
            while (!due.isEmpty() && known(due.element()) <= tick.position()) {
                send(due.remove());
            }
        }

        private static long known(Signal.Found found) {
            return found.match().decidedBy().position();
        }

        private void send(Signal signal) {
            output.collect(new StreamRecord<>(signal));
        }
    }
}
