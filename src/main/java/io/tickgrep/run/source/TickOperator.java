package io.tickgrep.run.source;

import io.tickgrep.Tick;
import io.tickgrep.clean.Cleaner;
import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/** Turns the blocks of each symbol into its cleaned ticks, and sends them on one at a time, in order. */
final class TickOperator extends TableOperator<Tick> {
    static final OutputTag<Block> NOTES = new OutputTag<>("notes", BlockSource.BLOCKS);

    private static final long serialVersionUID = 1;
    private static final int ROWS_BETWEEN_REPORTS = 1 << 12;

    private final ReadPlan plan;

    /** Null unless only these bars of the ticks are wanted. */
    private final @Nullable BarSize bars;

    private RowTally cleaned = RowTally.EMPTY;

    /** It lasts from a symbol's first period to its end. */
    private transient @Nullable Cleaner cleaner;

    TickOperator(ReadPlan plan, Recent recent, @Nullable BarSize bars) {
        super(plan.grouping(), recent, true);
        this.plan = plan;
        this.bars = bars == null || bars.showsTicks() ? null : bars;
    }

    @Override
    protected void endKey() {
        cleaned = cleaned.plus(Objects.requireNonNull(cleaner).finish());
        cleaner = null;
    }

    @Override
    protected void search(String key, Table table, IntConsumer reached) {
        if (cleaner == null) {
            cleaner = plan.cleaner(table.key().text(0), this::send);
        }
        Row row = new Row(table.width());
        for (int index = 0; index < table.size(); ) {
            reached.accept(index);
            for (int end = Math.min(table.size(), index + ROWS_BETWEEN_REPORTS); index < end; ) {
                if (bars == null) {
                    table.copyTo(index++, row);
                    cleaner.add(row);
                } else {
                    index = cleaner.add(table, index, row, bars);
                }
            }
        }
    }

    private void send(Tick tick) {
        Tick marked = isRecent.test(tick) ? tick : tick.asHistory();
        output.collect(new StreamRecord<>(marked, Math.floorDiv(tick.epochNanoseconds(), 1_000_000)));
    }

    @Override
    protected void passOn(Block note) {
        output.collect(NOTES, new StreamRecord<>(note));
    }

    @Override
    public void endInput() {
        super.endInput();
        note(Note.Origin.CLEANING, cleaned);
    }
}
