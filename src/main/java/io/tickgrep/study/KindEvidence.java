package io.tickgrep.study;

import java.io.Serializable;
import java.util.Arrays;

/** All that is known of one kind of match. */
final class KindEvidence implements Serializable {
    private static final long serialVersionUID = 1;

    /** For each horizon of the study, and then for each step of its path. */
    final Evidence[] horizons;

    long targetsFirst;
    long stopsFirst;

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
    }

    double targetFirst() {
        return (double) targetsFirst / (targetsFirst + stopsFirst);
    }
}
