package io.tickgrep.study;

import io.tickgrep.Breakout;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.study.Trade.Fill;
import io.tickgrep.study.Trade.Outcome;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Trades the matches of one symbol, a tick at a time.
 *
 * <p>The drift is measured from close to close, but a stop or a target is filled inside a bar, by rules that are not
 * fair: a bar that reaches both counts for the stop. So each such trade is followed by a twin, with its exits as far
 * away, on no signal. What the twins' fills gain or lose against the close is what chance does, and is part of the base.
 */
final class Trader {
    private final TradeRules rules;
    private final @Nullable Horizon hold;
    private final Holdings holdings;
    private final Map<TradeEvidence, TradeEvidence.Book> books = new HashMap<>();
    private final List<Order> orders = new ArrayList<>();
    /** Those whose twins enter at the next tick. */
    private final List<Position> ended = new ArrayList<>();
    /** In the order of their entries, which is that in which their time runs out. */
    private final Set<Position> positions = new LinkedHashSet<>();

    private final Brackets<Position> brackets = new Brackets<>();
    private long ticks;

    private final class Position {
        final Order order;
        final boolean isTwin;
        final double entry;
        final long entryTime;
        /** How many ticks had gone by when it began. */
        final long start;
        /** Worth 1 at the entry. */
        final double units;

        final Brackets.Bracket<Position> exits;

        /** An exit that it lacks is infinite. */
        Position(Order order, boolean isTwin, Tick tick, double lower, double upper) {
            this.order = order;
            this.isTwin = isTwin;
            entry = openOf(tick).approximate();
            entryTime = tick.epochNanoseconds();
            start = tick.bar() == null ? ticks : ticks - 1;
            units = order.trade().side / Math.abs(entry);
            exits = brackets.add(lower, upper, this);
        }
    }

    Trader(TradeRules rules, Holdings holdings) {
        this.rules = rules;
        this.holdings = holdings;
        hold = rules.hold();
    }

    /** Takes a match that the latest tick made known. */
    Trade order(Kind kind, @Nullable Breakout own, Tick known, double atr, TradeEvidence evidence, Runnable onEnd) {
        if (own == null) {
            rules.requireExitFor(kind.pattern());
        }
        Trade trade = new Trade(rules.sideOf(kind));
        TradeEvidence.Book book = books.computeIfAbsent(evidence, absent -> evidence.new Book(holdings));
        orders.add(new Order(trade, own, known, atr, book, onEnd));
        return trade;
    }

    /** Only the next tick shows that a bar was the last to start in time, or the last before a break. */
    void leave(Tick last, Tick next) {
        if (hold != null && hold.timed() && last.bar() != null) {
            closeDue(hold, next.epochNanoseconds(), last);
        }
        if (next.segment() != last.segment()) {
            closeAll(Outcome.BREAK, last);
        }
    }

    /** After the holdings have taken the tick. */
    void add(Tick tick) {
        ticks++;
        if (!ended.isEmpty() || !orders.isEmpty()) {
            ended.forEach(position -> enterTwin(position, tick));
            ended.clear();
            orders.forEach(order -> enter(order, tick));
            orders.clear();
        }
        for (Brackets.Bracket<Position> bracket = brackets.takeReached(tick);
                bracket != null;
                bracket = brackets.takeReached(tick)) {
            closeAtLevel(bracket.owner(), tick);
        }
        if (hold != null && (!hold.timed() || tick.bar() == null)) {
            closeDue(hold, tick.epochNanoseconds(), tick);
        }
    }

    /** Trades that are still open count at the last price. Those that last are not like the rest. */
    void end(Tick last) {
        closeAll(Outcome.OPEN, last);
        books.values().forEach(TradeEvidence.Book::end);
    }

    private void enter(Order order, Tick tick) {
        Trade trade = order.trade();
        if (!order.enter(new Fill(tick, openOf(tick).exact()), rules)) {
            order.end(Outcome.SKIPPED);
            return;
        }
        BigDecimal lower = trade.side > 0 ? trade.stop : trade.target;
        BigDecimal upper = trade.side > 0 ? trade.target : trade.stop;
        Position position = new Position(
                order,
                false,
                tick,
                lower == null ? Double.NEGATIVE_INFINITY : Brackets.asPrice(lower),
                upper == null ? Double.POSITIVE_INFINITY : Brackets.asPrice(upper));
        positions.add(position);
        if (tick.bar() == null) {
            order.book().account.open(position.units);
        } else {
            order.book()
                    .account
                    .openEarly(position.units, position.entry, tick.close().approximate());
        }
    }

    private void enterTwin(Position of, Tick tick) {
        double entry = openOf(tick).approximate();
        double scale = Math.abs(entry / of.entry);
        if (entry != 0) {
            double lower = entry + (of.exits.lower() - of.entry) * scale;
            positions.add(new Position(of.order, true, tick, lower, entry + (of.exits.upper() - of.entry) * scale));
        }
    }

    private void closeAtLevel(Position position, Tick tick) {
        double open = openOf(tick).approximate();
        boolean isLong = position.units > 0;
        boolean gaps = open <= position.exits.lower() || open >= position.exits.upper();
        boolean isUpper = gaps
                ? open >= position.exits.upper()
                : isLong
                        ? tick.low().approximate() > position.exits.lower()
                        : tick.high().approximate() >= position.exits.upper();
        double price = gaps ? open : isUpper ? position.exits.upper() : position.exits.lower();
        double gain = position.units * (price - tick.close().approximate());
        position.order.book().account.gain(position.isTwin ? -gain : gain);

        Trade trade = position.order.trade();
        Outcome outcome = isUpper == isLong ? Outcome.TARGET : Outcome.STOP;
        BigDecimal level = Objects.requireNonNull(outcome == Outcome.TARGET ? trade.target : trade.stop);
        close(position, outcome, tick, gaps ? openOf(tick).exact() : withPlacesOf(tick, level));
    }

    private void closeDue(Horizon limit, long time, Tick tick) {
        while (!positions.isEmpty()) {
            Position oldest = positions.iterator().next();
            if (limit.timed() ? !limit.hasPassed(oldest.entryTime, time) : ticks - oldest.start < limit.length()) {
                return;
            }
            brackets.remove(oldest.exits);
            close(oldest, Outcome.TIME, tick, tick.price());
        }
    }

    private void closeAll(Outcome outcome, Tick last) {
        brackets.takeAll().forEach(position -> close(position, outcome, last, last.price()));
        ended.clear();
        orders.forEach(order -> order.end(outcome));
        orders.clear();
    }

    private void close(Position position, Outcome outcome, Tick tick, BigDecimal price) {
        positions.remove(position);
        if (position.isTwin) {
            return;
        }
        Trade trade = position.order.trade();
        BigDecimal entry = Objects.requireNonNull(trade.entry).price();
        trade.exit = new Fill(tick, price);
        trade.barsHeld = ticks - position.start;
        trade.net =
                (trade.side > 0 ? price.subtract(entry) : entry.subtract(price)).subtract(rules.costOf(entry, price));
        position.order.book().account.close(position.units);
        position.order.end(outcome);
        if (tick.bar() != null && (trade.stop != null || trade.target != null)) {
            ended.add(position);
        }
    }

    private static Decimal openOf(Tick tick) {
        return tick.bar() == null ? tick.close() : tick.bar().open();
    }

    /** A level has more places than the prices only where it needs them. */
    private static BigDecimal withPlacesOf(Tick tick, BigDecimal level) {
        BigDecimal shortest = level.round(new MathContext(Decimals.MAX_DIGITS)).stripTrailingZeros();
        return shortest.setScale(Math.max(shortest.scale(), tick.close().scale()));
    }
}
