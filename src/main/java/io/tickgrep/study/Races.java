package io.tickgrep.study;

import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The matches of one symbol that have reached neither their target nor their stop. */
final class Races {
    private final NavigableSet<Race> byUpper =
            new TreeSet<>(Comparator.comparing(Race::upper).thenComparing(Race::number));
    private final NavigableSet<Race> byLower =
            new TreeSet<>(Comparator.comparing(Race::lower).thenComparing(Race::number));
    private long started;

    private record Race(
            long number, BigDecimal lower, BigDecimal upper, boolean targetIsUpper, KindEvidence evidence) {}

    void start(BigDecimal target, BigDecimal stop, KindEvidence evidence) {
        boolean upwards = target.compareTo(stop) > 0;
        Race race = new Race(started++, upwards ? stop : target, upwards ? target : stop, upwards, evidence);
        byUpper.add(race);
        byLower.add(race);
    }

    void add(Tick tick) {
        while (!byUpper.isEmpty() && tick.high().exact().compareTo(byUpper.first().upper) >= 0) {
            finish(byUpper.first(), tick);
        }
        while (!byLower.isEmpty() && tick.low().exact().compareTo(byLower.last().lower) <= 0) {
            finish(byLower.last(), tick);
        }
    }

    void abandon() {
        byUpper.clear();
        byLower.clear();
    }

    /** A bar that reaches both does not say which came first, and counts against the pattern. */
    private void finish(Race race, Tick tick) {
        byUpper.remove(race);
        byLower.remove(race);
        if (race.targetIsUpper
                ? tick.low().exact().compareTo(race.lower) <= 0
                : tick.high().exact().compareTo(race.upper) >= 0) {
            race.evidence.stopsFirst++;
        } else {
            race.evidence.targetsFirst++;
        }
    }
}
