package io.tickgrep.study;

import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;

/** The matches of one symbol that have reached neither their target nor their stop. */
final class Races {
    private final Holdings holdings;
    private final Brackets<Race> brackets = new Brackets<>();
    private final Map<KindEvidence, Holdings.Account> accounts = new HashMap<>();

    /** It is held as a position that gains 1 on the way from its stop to its target. */
    private record Race(double units, KindEvidence evidence, Holdings.Account account) {}

    Races(Holdings holdings) {
        this.holdings = holdings;
    }

    /** A match whose price is at or past a level already has no race to run. */
    void start(Tick known, BigDecimal target, BigDecimal stop, KindEvidence evidence) {
        double lower = Brackets.asPrice(target.min(stop));
        double upper = Brackets.asPrice(target.max(stop));
        double price = known.close().approximate();
        if (lower < price && price < upper) {
            Race race = new Race(
                    target.compareTo(stop) / (upper - lower),
                    evidence,
                    accounts.computeIfAbsent(evidence, absent -> holdings.new Account()));
            race.account.open(race.units);
            brackets.add(lower, upper, race);
        }
    }

    /** A bar that reaches both does not say which came first, and counts against the pattern. */
    void add(Tick tick) {
        for (Brackets.Bracket<Race> bracket = brackets.takeReached(tick);
                bracket != null;
                bracket = brackets.takeReached(tick)) {
            Race race = bracket.owner();
            race.account.close(race.units);
            if (race.units > 0
                    ? tick.low().approximate() <= bracket.lower()
                    : tick.high().approximate() >= bracket.upper()) {
                race.evidence.stopsFirst++;
            } else {
                race.evidence.targetsFirst++;
            }
        }
    }

    void abandon() {
        brackets.takeAll().forEach(race -> race.account.close(race.units));
    }

    void end() {
        accounts.forEach((evidence, account) -> evidence.raceExcess =
                evidence.raceExcess.add(new BigDecimal(account.excess().whole())));
    }
}
