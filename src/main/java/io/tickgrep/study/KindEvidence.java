package io.tickgrep.study;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;

/** All that is known of one kind of match. */
final class KindEvidence implements Serializable {
    private static final long serialVersionUID = 1;

    /** For each horizon of the study, and then for each step of its path. */
    final Evidence[] horizons;

    final TradeEvidence trades = new TradeEvidence();

    long targetsFirst;
    long stopsFirst;
    /** How much further than by drift prices went towards the targets, in whole ways from a stop to its target. */
    BigDecimal raceExcess = BigDecimal.ZERO;

    KindEvidence(int horizonCount) {
        horizons = new Evidence[horizonCount];
        Arrays.setAll(horizons, index -> new Evidence());
    }

    void addAll(KindEvidence other) {
        for (int index = 0; index < horizons.length; index++) {
            horizons[index].addAll(other.horizons[index]);
        }
        targetsFirst += other.targetsFirst;
        stopsFirst += other.stopsFirst;
        raceExcess = raceExcess.add(other.raceExcess);
        trades.addAll(other.trades);
    }

    double targetFirst() {
        return (double) targetsFirst / (targetsFirst + stopsFirst);
    }

    /** A race that ends at its target and not its stop goes one whole way further, so the excess is a number of wins. */
    double targetChance() {
        long finished = targetsFirst + stopsFirst;
        double share = (targetsFirst - raceExcess.doubleValue()) / finished;
        return finished == 0 ? Double.NaN : Math.max(0, Math.min(1, share));
    }
}
