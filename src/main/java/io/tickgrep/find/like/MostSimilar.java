package io.tickgrep.find.like;

import io.tickgrep.find.series.Signal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks so many of the most similar candidates, and as many of those that are forming. It lowers a bound until that gives
 * enough matches, so {@link Spacing} settles their overlaps as it does under --min-similarity, with no hindsight.
 */
public final class MostSimilar implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int LEAST_HELD = 256;

    /** Ties are settled the same way whichever task had them. */
    private static final Comparator<Signal.Found> BEST_FIRST = Comparator.comparingDouble(MostSimilar::similarity)
            .reversed()
            .thenComparing(Signal.Found::symbol)
            .thenComparingLong(MostSimilar::known)
            .thenComparingLong(found -> found.match().steps());

    private final int count;
    private final int longest;
    private final ArrayList<Signal.Found> confirmed = new ArrayList<>();
    private final ArrayList<Signal.Found> forming = new ArrayList<>();
    private double bound = Double.NEGATIVE_INFINITY;
    private int mostHeld = LEAST_HELD;

    MostSimilar(int count, int longest) {
        this.count = count;
        this.longest = longest;
    }

    /** Candidates may come in any order of symbols, but each symbol's in the order in which they became known. */
    public void add(Signal.Found found) {
        // What moves against the example is not like it, however few others there are.
        if (similarity(found) <= 0) {
            return;
        }
        if (found.match().isForming()) {
            forming.add(found);
        } else if (similarity(found) >= bound) {
            confirmed.add(found);
        }
        if (confirmed.size() + forming.size() > mostHeld) {
            // Twice as many, as each match may keep out one that is forming, and the last step down may overshoot.
            cutTo(2 * count);
            mostHeld = LEAST_HELD + 2 * (confirmed.size() + forming.size());
        }
    }

    /** The other has other symbols. */
    public void addAll(MostSimilar other) {
        confirmed.addAll(other.confirmed);
        forming.addAll(other.forming);
    }

    /** Once every candidate has been added. */
    public List<Signal.Found> picks() {
        forming.sort(BEST_FIRST);
        List<Signal.Found> matches = spaced(confirmed.subList(0, neededFor(count))).stream()
                .sorted(BEST_FIRST)
                .limit(count)
                .toList();
        Map<String, List<Signal.Found>> bySymbol =
                matches.stream().collect(Collectors.groupingBy(Signal.Found::symbol));
        Stream<Signal.Found> apart = forming.stream()
                .filter(now -> bySymbol.getOrDefault(now.symbol(), List.of()).stream()
                        .noneMatch(earlier -> Spacing.crowd(earlier.match(), now.match())));
        return Stream.concat(matches.stream(), apart.limit(count)).toList();
    }

    private void cutTo(int matches) {
        int needed = neededFor(matches);
        if (needed < confirmed.size()) {
            bound = similarity(confirmed.get(needed));
            confirmed.subList(needed, confirmed.size()).clear();
        }
        forming.sort(BEST_FIRST);
        forming.subList(Math.min(matches, forming.size()), forming.size()).clear();
    }

    /** Puts the best first, and says how many of them it takes to give so many matches. */
    private int neededFor(int matches) {
        confirmed.sort(BEST_FIRST);
        int taken = 0;
        for (int missing = matches; missing > 0 && taken < confirmed.size(); ) {
            taken = Math.min(confirmed.size(), taken + missing);
            missing = matches - spaced(confirmed.subList(0, taken)).size();
        }
        return taken;
    }

    private List<Signal.Found> spaced(List<Signal.Found> bestFirst) {
        List<Signal.Found> candidates = new ArrayList<>(bestFirst);
        candidates.sort(Comparator.comparingLong(MostSimilar::known));
        Map<String, Spacing> spacings = new HashMap<>();
        List<Signal.Found> matches = new ArrayList<>();
        for (Signal.Found found : candidates) {
            if (spacings.computeIfAbsent(found.symbol(), first -> new Spacing(longest))
                    .admit(found.match())) {
                matches.add(found);
            }
        }
        return matches;
    }

    private static double similarity(Signal.Found found) {
        return ByExample.similarity(found.match());
    }

    private static long known(Signal.Found found) {
        return found.match().decidedBy().position();
    }
}
