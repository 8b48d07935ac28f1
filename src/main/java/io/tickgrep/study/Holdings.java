package io.tickgrep.study;

import io.tickgrep.Tick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows positions in one symbol from close to close, to tell what they gain from what its drift alone would give.
 * Whatever the rule for leaving, chance earns the drift for as long as a position is held. Gains are counted when they
 * happen, so that positions which overlap share no luck across periods, however long they last.
 */
final class Holdings {
    /** By era: the returns from one close to the next, and from a bar's open to its close. */
    private final Map<Integer, Drift> drifts = new HashMap<>();

    private final List<Account> active = new ArrayList<>();
    private Drift drift = new Drift(-1);
    private long time;

    private record Drift(int era, SymbolReturns steps, SymbolReturns bodies) {
        Drift(int era) {
            this(era, new SymbolReturns(true), new SymbolReturns(true));
        }
    }

    /** What was gained beyond the drift, and beyond the drift of each half of the series. */
    record Excess(double whole, double halved) {}

    /** The tick before is null after a break. */
    void add(@Nullable Tick before, Tick tick, int era) {
        drift = era == drift.era ? drift : drifts.computeIfAbsent(era, Drift::new);
        time = tick.epochNanoseconds();
        double close = tick.close().approximate();
        if (tick.bar() != null) {
            addReturn(drift.bodies, tick.bar().open().approximate(), close);
        }
        if (before == null) {
            return;
        }
        double from = before.close().approximate();
        addReturn(drift.steps, from, close);
        for (int index = 0; index < active.size(); index++) {
            Account account = active.get(index);
            account.hold(drift.steps, account.units, from, close);
        }
    }

    private void addReturn(SymbolReturns returns, double from, double to) {
        if (from != 0) {
            returns.add(time, time, (to - from) / Math.abs(from));
        }
    }

    /** The positions of one kind of match. Units are negative for a short one. */
    final class Account {
        /** By period, with the count of the positions that were opened. */
        private final Bins gains = new Bins(SymbolReturns.MOST_PERIODS);
        /** The value that was held, by period, for each drift that it was exposed to. */
        private final Map<SymbolReturns, Bins> exposures = new LinkedHashMap<>();

        private double units;
        private long positions;

        /** At the latest close. */
        void open(double more) {
            units += more;
            gains.add(time, 1, 0);
            if (positions++ == 0) {
                active.add(this);
            }
        }

        /** At the open of the latest bar. */
        void openEarly(double more, double open, double close) {
            open(more);
            hold(drift.bodies, more, open, close);
        }

        /** At the latest close. */
        void close(double fewer) {
            units -= fewer;
            if (--positions == 0) {
                units = 0;
                active.remove(this);
            }
        }

        void gain(double amount) {
            gains.add(time, 0, amount);
        }

        private void hold(SymbolReturns returns, double held, double from, double to) {
            gain(held * (to - from));
            if (from != 0) {
                exposures
                        .computeIfAbsent(returns, absent -> new Bins(SymbolReturns.MOST_PERIODS))
                        .add(time, 0, held * Math.abs(from));
            }
        }

        /** Once the symbol has ended. */
        Excess excess() {
            double whole = gains.total();
            double halved = whole;
            for (Map.Entry<SymbolReturns, Bins> each : exposures.entrySet()) {
                Bins held = each.getValue();
                whole -= held.total() * each.getKey().mean();
                halved -= each.getKey().sumByHalvesFor(held, held::sum);
            }
            return new Excess(whole, halved);
        }

        /** Adds to each period its positions, and its part of the excess. */
        void addExcessTo(Bins periods) {
            periods.addWeighted(gains, 1, 0, 1);
            exposures.forEach((returns, held) -> {
                periods.addWeighted(held, -returns.mean(), 0, 0);
                returns.cancelLuck(held.total(), periods);
            });
        }
    }
}
