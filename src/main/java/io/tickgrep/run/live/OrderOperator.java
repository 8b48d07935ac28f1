package io.tickgrep.run.live;

import io.tickgrep.Tick;
import io.tickgrep.TickGrep;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.clean.order.TableBuilder;
import io.tickgrep.read.FeedPlan;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.run.state.SymbolStates;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/** Runs each symbol's {@link SymbolOrder}, with its state in Flink's care, and wakes those that wait for the clock. */
final class OrderOperator extends Reporting<FeedItem, Tick> {
    private static final long serialVersionUID = 1;
    private static final String STATE = "symbol";

    private final FeedPlan plan;
    private final Duration delay;
    private final @Nullable BarSize bars;
    private transient SymbolStates<SymbolOrder> states;
    private transient OrderReport report;
    private transient Grouping grouping;
    private transient Map<String, List<Block>> history;
    private transient DueSymbols releases;
    private transient DueSymbols closings;

    OrderOperator(FeedPlan plan, Duration delay, @Nullable BarSize bars) {
        this.plan = plan;
        this.delay = delay;
        this.bars = bars;
    }

    @Override
    public void open() throws Exception {
        super.open();
        report = new OrderReport(
                getMetricGroup().counter(TickGrep.LATE_TICKS.getId()),
                plan.skipsBadRows(),
                notice -> notice.sendTo(output));
        SymbolOrder.Shared shared = new SymbolOrder.Shared(
                plan,
                bars,
                !delay.isZero(),
                report,
                this::emit,
                row -> output.collect(OrderedRow.STREAM, new StreamRecord<>(row)));
        states = new SymbolStates<>(getRuntimeContext(), STATE, symbol -> new SymbolOrder(symbol, shared));
        grouping = plan.grouping();
        history = new HashMap<>();
        releases = new DueSymbols();
        closings = new DueSymbols();
        for (String symbol : allSymbols()) {
            report.symbols++;
            update(symbol, order -> report.openBars += order.hasOpenBar() ? 1 : 0);
        }
    }

    private List<String> allSymbols() {
        try (Stream<String> keys = this.<String>getKeyedStateBackend().getKeys(STATE, VoidNamespace.INSTANCE)) {
            return keys.toList();
        }
    }

    @Override
    void process(FeedItem item) throws IOException {
        switch (item.kind()) {
            case ROW -> {
                SymbolOrder order = load(item.key());
                int width = plan.candidates() == null ? grouping.rowWidth() : grouping.tableWidth();
                RowDecoder.forEachRow(item.toBlock(), width, row -> order.add(row, item.number()));
                save(item.key(), order);
            }
            case HISTORY ->
                history.computeIfAbsent(item.key(), first -> new ArrayList<>()).add(item.toBlock());
            case END_OF_HISTORY -> {
                for (String symbol : List.copyOf(history.keySet())) {
                    TableBuilder builder =
                            new TableBuilder(grouping, Runtime.getRuntime().maxMemory() / 2);
                    Objects.requireNonNull(history.remove(symbol)).forEach(builder::add);
                    update(symbol, order -> order.addHistory(builder.build()));
                }
            }
            case CLOCK -> advance(item.number(), item.number(), SymbolOrder.Doubt.NONE);
            case QUIET_CLOCK -> advance(item.number(), Long.MAX_VALUE, SymbolOrder.Doubt.NONE);
            case CLOCK_ENDING_DOUBTS -> advance(item.number(), Long.MAX_VALUE, SymbolOrder.Doubt.OPEN);
        }
    }

    private void advance(long settled, long releasedUntil, SymbolOrder.Doubt allowed) throws IOException {
        report.feedTime = settled + delay.toNanos();
        for (String symbol : releases.take(releasedUntil)) {
            update(symbol, order -> order.release(releasedUntil, allowed, settled));
        }
        for (String symbol : closings.take(settled)) {
            update(symbol, order -> order.closeBar(settled));
        }
    }

    private void update(String symbol, Consumer<SymbolOrder> change) throws IOException {
        setCurrentKey(symbol);
        SymbolOrder order = load(symbol);
        change.accept(order);
        save(symbol, order);
    }

    private SymbolOrder load(String symbol) throws IOException {
        SymbolOrder order = states.get(symbol);
        report.symbols += states.isNew() ? 1 : 0;
        report.openBars -= order.hasOpenBar() ? 1 : 0;
        return order;
    }

    private void save(String symbol, SymbolOrder order) throws IOException {
        states.save();
        report.openBars += order.hasOpenBar() ? 1 : 0;
        releases.set(symbol, order.firstHeld());
        closings.set(symbol, order.barEnd());
        countSoon();
    }

    private void emit(Tick tick) {
        output.collect(new StreamRecord<>(tick, Math.floorDiv(tick.epochNanoseconds(), 1_000_000)));
    }

    /** The only watermark is that of the end of a pipe. */
    @Override
    public void processWatermark(Watermark mark) throws Exception {
        for (String symbol : allSymbols()) {
            update(symbol, order -> Retries.refusingOnce(order::finish));
        }
        super.processWatermark(mark);
    }

    @Override
    Bulletin.Figures count(UUID task) {
        return report.figures(task);
    }
}
