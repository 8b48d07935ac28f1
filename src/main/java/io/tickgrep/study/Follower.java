package io.tickgrep.study;

import io.tickgrep.Breakout;
import io.tickgrep.Tick;
import io.tickgrep.sql.value.Times;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows one symbol, a tick at a time, to find the return over each horizon after every tick and every match, and the
 * trade on every match.
 */
public final class Follower {
    /** Thin trading, as in a stock's extended hours, leaves shorter gaps than this, and a night a longer one. */
    private static final long LONGEST_LULL = Duration.ofHours(3).toNanos();

    private final Statistics statistics;
    private final int horizonCount;
    private final Lookahead[] lookaheads;
    private final OpenTicks open = new OpenTicks();
    private final Eras eras;
    private final Holdings holdings = new Holdings();
    private final Races races = new Races(holdings);
    private final boolean hasRaces;
    private final @Nullable Trader trader;
    private final @Nullable TrueRanges range;
    private final Map<KindInEra, List<SymbolReturns>> afterMatches = new HashMap<>();
    private @Nullable Tick latest;
    private int era;
    private long latestStep;

    private record KindInEra(Kind kind, int era) {}

    /** A match, and the number among the open ticks of the one that made it known. */
    private record Followed(long number, List<SymbolReturns> returns, KindEvidence evidence, ForwardReturns forward) {}

    /** What is learnt goes to the statistics, which are complete after {@link #end}. */
    public Follower(Statistics statistics, Eras eras) {
        this.statistics = statistics;
        this.eras = eras;
        Study study = statistics.study();
        horizonCount = study.horizons().size();
        hasRaces = study.withTargets() && horizonCount > 0;
        TradeRules rules = study.trades();
        trader = rules == null ? null : new Trader(rules, holdings);
        range = rules != null && rules.needsAtr() ? new TrueRanges() : null;
        List<Horizon> horizons = Stream.concat(study.horizons().stream(), study.pathSteps().stream())
                .toList();
        lookaheads = new Lookahead[horizons.size()];
        Arrays.setAll(lookaheads, index -> new Lookahead(horizons.get(index), index));
    }

    public void add(Tick tick) {
        if (range != null) {
            range.add(tick);
        }
        if (tick.history() || (horizonCount == 0 && trader == null)) {
            return;
        }
        if (latest != null) {
            leave(latest, tick);
        }
        era = eras.of(tick);
        if (hasRaces || trader != null) {
            holdings.add(latest != null && latest.segment() == tick.segment() ? latest : null, tick, era);
        }
        latest = tick;
        races.add(tick);
        if (trader != null) {
            trader.add(tick);
        }
        long oldestNeeded = open.count();
        for (Lookahead lookahead : lookaheads) {
            oldestNeeded = Math.min(oldestNeeded, lookahead.next);
        }
        open.add(tick.epochNanoseconds(), tick.close().approximate(), era, oldestNeeded);
        for (Lookahead lookahead : lookaheads) {
            if (!lookahead.horizon.timed() && open.count() - lookahead.next > lookahead.horizon.length()) {
                lookahead.settleNext(tick);
            }
        }
    }

    /** Takes a match that the latest tick made known, with its target and stop if it has them. */
    public void follow(Kind kind, @Nullable Breakout levels, ForwardReturns forward) {
        Tick known = Objects.requireNonNull(latest);
        KindEvidence evidence = statistics.of(kind);
        double atr = range == null ? Double.NaN : range.value();
        forward.begin(
                known,
                trader == null ? null : trader.order(kind, levels, known, atr, evidence.trades, forward::settleOne));
        if (horizonCount == 0) {
            return;
        }
        List<SymbolReturns> returns = afterMatches.computeIfAbsent(
                new KindInEra(kind, era),
                absent -> Arrays.stream(lookaheads)
                        .map(lookahead -> new SymbolReturns(lookahead.isAskedFor()))
                        .toList());
        Followed followed = new Followed(open.count() - 1, returns, evidence, forward);
        for (Lookahead lookahead : lookaheads) {
            lookahead.matches.add(followed);
        }
        if (hasRaces && levels != null) {
            races.start(known, levels.target(), levels.stop(), evidence);
        }
    }

    /** Settles every forward and trade that is still open. */
    public void end() {
        if (latest == null) {
            return;
        }
        for (Lookahead lookahead : lookaheads) {
            lookahead.settleDueBy(latest.epochNanoseconds(), latest);
            lookahead.abandon();
        }
        afterMatches.forEach((matches, returns) -> {
            for (Lookahead lookahead : lookaheads) {
                statistics
                        .of(matches.kind)
                        .horizons[lookahead.index]
                        .add(returns.get(lookahead.index), lookahead.afterAll(matches.era));
            }
        });
        races.end();
        if (trader != null) {
            trader.end(latest);
        }
    }

    /** Only the next tick shows that a price was the last by some time. */
    private void leave(Tick last, Tick next) {
        long step = next.epochNanoseconds() - last.epochNanoseconds();
        // Bars of four hours are no pause, so a gap is also set against the one before. A day may lack an hour.
        boolean paused = step > LONGEST_LULL && (step / 2 > latestStep || step >= Times.DAY - LONGEST_LULL);
        boolean broken = next.segment() != last.segment();
        latestStep = step == 0 ? latestStep : step;
        for (Lookahead lookahead : lookaheads) {
            boolean stopped = paused && lookahead.endsAtPause;
            lookahead.settleDueBy(stopped ? last.epochNanoseconds() : next.epochNanoseconds() - 1, last);
            if (stopped || broken) {
                lookahead.abandon();
            }
        }
        if (broken) {
            races.abandon();
        }
        if (trader != null) {
            trader.leave(last, next);
        }
    }

    /** One horizon's way through the open ticks. */
    private final class Lookahead {
        final Horizon horizon;
        final int index;

        final boolean endsAtPause;
        final Queue<Followed> matches = new ArrayDeque<>();
        final Map<Integer, SymbolReturns> byEra = new HashMap<>();
        /** The first tick whose return is not settled. */
        long next;

        Lookahead(Horizon horizon, int index) {
            this.horizon = horizon;
            this.index = index;

            Horizon whole = isAskedFor() ? horizon : statistics.study().pathEnd();
            endsAtPause = whole.timed() && whole.length() < Times.DAY;
        }

        /** The others are the steps of a path. */
        boolean isAskedFor() {
            return index < horizonCount;
        }

        /** The returns after every tick of an era. */
        SymbolReturns afterAll(int ofEra) {
            return byEra.computeIfAbsent(ofEra, absent -> new SymbolReturns(isAskedFor()));
        }

        void settleDueBy(long time, Tick last) {
            while (horizon.timed() && next < open.count() && horizon.hasPassed(open.time(next), time)) {
                settleNext(last);
            }
        }

        void abandon() {
            while (next < open.count()) {
                settleNext(null);
            }
        }

        /** The tick is the latest open one, or null for no return. A price of zero has none either. */
        void settleNext(@Nullable Tick tick) {
            long from = open.time(next);
            double price = open.price(next);
            Tick later = price == 0 ? null : tick;
            double change = (open.price(open.count() - 1) - price) / Math.abs(price);
            if (later != null) {
                afterAll(open.era(next)).add(from, later.epochNanoseconds(), change);
            }
            while (!matches.isEmpty() && matches.element().number == next) {
                Followed match = matches.remove();
                if (later != null) {
                    match.returns.get(index).add(from, later.epochNanoseconds(), change);
                }
                if (later != null && isAskedFor()) {
                    match.evidence.horizons[index].addToMedian(change);
                }
                if (isAskedFor()) {
                    match.forward.settle(index, later);
                }
            }
            next++;
        }
    }
}
