package io.tickgrep.find.pattern;

import io.tickgrep.Match;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The patterns as docs/patterns.md words them, with no thought for speed. Tops are found on negated prices. */
record Naive(List<BigDecimal> prices) {
    /** Key points and the tick that made the match known, as positions, with the pattern's count. */
    record Found(List<Integer> points, int count, int knownAt) {
        static List<Found> of(List<Match> matches) {
            return matches.stream()
                    .map(match -> new Found(
                            match.points().stream()
                                    .map(tick -> (int) tick.position())
                                    .toList(),
                            (int) match.steps(),
                            (int) match.decidedBy().position()))
                    .toList();
        }
    }

    record Extreme(int position, int knownAt) {}

    Naive upsideDown() {
        return new Naive(prices.stream().map(BigDecimal::negate).toList());
    }

    List<Found> vShapes(boolean ignoreFlats, int minFalls, String minDrop, int withinTicks) {
        List<Found> found = new ArrayList<>();
        for (int end = 2; end < prices.size(); end++) {
            int bottom = end - 1;
            while (ignoreFlats && bottom > 0 && compare(bottom - 1, bottom) == 0) {
                bottom--;
            }
            int start = bottom;
            int falls = 0;
            for (int back = bottom; back > 0 && compare(back - 1, back) >= (ignoreFlats ? 0 : 1); back--) {
                if (compare(back - 1, back) > 0) {
                    start = back - 1;
                    falls++;
                }
            }
            boolean inBounds = falls >= minFalls && excess(start, bottom, minDrop) >= 0 && end - start <= withinTicks;
            if (compare(end, end - 1) > 0 && inBounds) {
                found.add(new Found(List.of(start, bottom, end), falls, end));
            }
        }
        return found;
    }

    List<Found> rebounds(BigDecimal above, BigDecimal below, int minTicks, int maxTicks) {
        List<Integer> highs = new ArrayList<>();
        for (int position = 0; position < prices.size(); position++) {
            if (prices.get(position).compareTo(above) > 0) {
                highs.add(position);
            }
        }
        List<Found> found = new ArrayList<>();
        for (int index = 1; index < highs.size(); index++) {
            int start = highs.get(index - 1);
            int end = highs.get(index);
            int lows = (int) prices.subList(start, end).stream()
                    .filter(price -> price.compareTo(below) <= 0)
                    .count();
            if (lows >= minTicks && lows <= maxTicks) {
                found.add(new Found(List.of(start, extreme(start, end, -1), end), lows, end));
            }
        }
        return found;
    }

    List<Extreme> swings(String size) {
        List<Extreme> swings = new ArrayList<>();
        int from = 0;
        List<Integer> sought = List.of(1, -1);
        for (int now = 1; now < prices.size(); now++) {
            for (int sign : sought) {
                int extreme = extreme(from, now, sign);
                if (sign * compare(extreme, now) > 0 && excess(extreme, now, size) >= 0) {
                    swings.add(new Extreme(extreme, now));
                    from = extreme;
                    sought = List.of(-sign);
                    break;
                }
            }
        }
        return swings;
    }

    List<Found> swingVShapes(String size) {
        return runs(size, 3).stream()
                .filter(run -> compare(run.points.get(0), run.points.get(1)) > 0)
                .map(run -> new Found(run.points, 1, run.knownAt))
                .toList();
    }

    List<Found> dips(String minDrop, int recoveryPercent, int withinTicks) {
        List<Found> found = new ArrayList<>();
        int earliest = 0;
        for (int end = 2; end < prices.size(); end++) {
            int start = -1;
            for (int high = Math.max(earliest, end - withinTicks); high < end; high++) {
                start = isHigh(high) && (start < 0 || compare(high, start) >= 0) ? high : start;
            }
            if (start < 0) {
                continue;
            }
            int bottom = extreme(start, end + 1, -1);
            BigDecimal fall = prices.get(start).subtract(prices.get(bottom));
            BigDecimal level = prices.get(bottom).add(fall.multiply(BigDecimal.valueOf(recoveryPercent, 2)));
            int first = bottom;
            while (first <= end && prices.get(first).compareTo(level) < 0) {
                first++;
            }
            if (first == end && excess(start, bottom, minDrop) >= 0) {
                found.add(new Found(List.of(start, bottom, end), 1, end));
                earliest = end;
            }
        }
        return found;
    }

    /** Whether a fall sets out from here. */
    private boolean isHigh(int position) {
        int before = position;
        while (before > 0 && compare(before, position) == 0) {
            before--;
        }
        return compare(position, position + 1) > 0 && compare(before, position) <= 0;
    }

    /** Every so many swings in a row. */
    private List<Found> runs(String size, int length) {
        List<Extreme> swings = swings(size);
        List<Found> runs = new ArrayList<>();
        for (int end = length; end <= swings.size(); end++) {
            List<Integer> points = swings.subList(end - length, end).stream()
                    .map(Extreme::position)
                    .toList();
            runs.add(new Found(points, 0, swings.get(end - 1).knownAt));
        }
        return runs;
    }

    /** The first highest (sign 1) or first lowest (sign -1) from one position up to another. */
    private int extreme(int from, int end, int sign) {
        int extreme = from;
        for (int position = from; position < end; position++) {
            extreme = sign * compare(position, extreme) > 0 ? position : extreme;
        }
        return extreme;
    }

    int excess(int from, int to, String amount) {
        BigDecimal size = new BigDecimal(amount.replace("%", ""));
        BigDecimal bound =
                amount.endsWith("%") ? size.multiply(prices.get(from).abs()).movePointLeft(2) : size;
        return prices.get(to).subtract(prices.get(from)).abs().compareTo(bound);
    }

    private int compare(int left, int right) {
        return prices.get(left).compareTo(prices.get(right));
    }
}
