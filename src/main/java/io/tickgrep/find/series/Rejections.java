package io.tickgrep.find.series;

import io.tickgrep.clean.bars.Bars;
import io.tickgrep.fault.Counts;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a search left out: how many candidates each rule removed, so that an empty result can say why, and bars. */
public final class Rejections implements Serializable {
    public static final String TOO_OLD = "--last or --since";
    public static final String UNWANTED = "--if";
    public static final String TOO_EARLY = "too little history for --if";

    private static final long serialVersionUID = 1;

    private final HashMap<String, long[]> counts = new HashMap<>();
    private long unfinishedBars;

    public void add(String rule) {
        add(rule, 1);
    }

    public void addAll(Rejections other) {
        other.counts.forEach((rule, count) -> add(rule, count[0]));
        unfinishedBars += other.unfinishedBars;
    }

    public void addUnfinishedBar() {
        unfinishedBars++;
    }

    /** The summary's lines about what a user would not expect to be left out. */
    public List<String> describe() {
        return Stream.concat(
                        Bars.describeUnfinished(unfinishedBars).stream(), describeTooEarly(count(TOO_EARLY)).stream())
                .toList();
    }

    public static List<String> describeTooEarly(long matches) {
        return matches == 0
                ? List.of()
                : List.of("--if dropped " + Counts.of(matches, "match")
                        + " at which an indicator had no value yet. Each needs its"
                        + " history, after a symbol's start and after a break.");
    }

    private void add(String rule, long more) {
        // This is called for nearly every swing point, and get is far quicker than computeIfAbsent.
        long[] count = counts.get(rule);
        if (count == null) {
            counts.put(rule, new long[] {more});
        } else {
            count[0] += more;
        }
    }

    public long count(String rule) {
        return counts.getOrDefault(rule, new long[1])[0];
    }

    /** The rules with their counts, the one that removed the most first. */
    public List<Map.Entry<String, Long>> ranked() {
        return counts.entrySet().stream()
                .map(count -> Map.entry(count.getKey(), count.getValue()[0]))
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .toList();
    }
}
