package io.tickgrep.find.like;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Search by example as plain loops over exact prices. */
public final class NaiveLikeness {
    /** The places of its first and last price, and of that at which it is known. */
    public record Stretch(int first, int last, int known, double similarity) {
        public int shared(Stretch other) {
            return Math.min(last, other.last) - Math.max(first, other.first) + 1;
        }

        public boolean crowds(Stretch other) {
            return 2 * shared(other) > Math.min(shared(this), other.shared(other));
        }
    }

    private NaiveLikeness() {}

    /** NaN for a flat window. */
    public static double pearson(List<BigDecimal> one, List<BigDecimal> other) {
        double[] left = centred(one);
        double[] right = centred(other);
        return dot(left, right) / Math.sqrt(dot(left, left) * dot(right, right));
    }

    private static double[] centred(List<BigDecimal> prices) {
        double[] levels = prices.stream()
                .mapToDouble(price -> price.subtract(prices.get(0)).doubleValue())
                .toArray();
        double mean = Arrays.stream(levels).average().orElseThrow();
        return Arrays.stream(levels).map(level -> level - mean).toArray();
    }

    private static double dot(double[] left, double[] right) {
        double sum = 0;
        for (int index = 0; index < left.length; index++) {
            sum += left[index] * right[index];
        }
        return sum;
    }

    public static List<Stretch> windows(List<BigDecimal> example, List<BigDecimal> prices) {
        int length = example.size();
        return IntStream.rangeClosed(0, prices.size() - length)
                .mapToObj(first -> new Stretch(
                        first,
                        first + length - 1,
                        first + length - 1 + Math.max(1, length / 10),
                        pearson(example, prices.subList(first, first + length))))
                .toList();
    }

    public static List<Stretch> matches(List<List<BigDecimal>> examples, List<BigDecimal> prices, double least) {
        List<Stretch> peaks = new ArrayList<>();
        for (List<BigDecimal> example : examples) {
            List<Stretch> all = windows(example, prices);
            for (Stretch window : all) {
                if (window.known < prices.size()
                        && window.similarity >= least
                        && all.subList(Math.max(0, window.first - example.size() / 2), window.first).stream()
                                .noneMatch(earlier -> earlier.similarity > window.similarity - 1e-11)
                        && all.subList(window.first, window.first + window.known - window.last + 1).stream()
                                .noneMatch(later -> later.similarity > window.similarity + 1e-11)) {
                    peaks.add(window);
                }
            }
        }
        peaks.sort(
                Comparator.comparingInt(Stretch::known).thenComparing(Stretch::similarity, Comparator.reverseOrder()));
        List<Stretch> matches = new ArrayList<>();
        for (Stretch peak : peaks) {
            if (matches.stream().noneMatch(peak::crowds)) {
                matches.add(peak);
            }
        }
        return matches;
    }

    /** Steps of up to 100 in the last of so many places. */
    public static List<BigDecimal> walk(long seed, int ticks, String first, int places) {
        Random random = new Random(seed);
        return Stream.iterate(
                        new BigDecimal(first).setScale(places),
                        price -> price.add(BigDecimal.valueOf(random.nextInt(201) - 100, places)))
                .limit(ticks)
                .toList();
    }
}
