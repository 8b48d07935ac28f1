package io.tickgrep.write.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One symbol's ticks in bounded room. The lowest level has the latest ticks. Each level above has the high and the low
 * of every eight ticks of the level below, so it reaches four times as far back.
 */
final class Pyramid {
    static final int LEVEL_SIZE = 1 << 15;

    private static final int GROUP = 8;

    private final List<Level> levels = new ArrayList<>(List.of(new Level()));

    void add(Plotted tick) {
        add(tick, 0);
    }

    /** The ticks from one position to another, at the most detail that is still held and gives about so many. */
    List<Plotted> slice(long from, long to, int most) {
        int height = 0;
        while (height < levels.size() - 1 && !levels.get(height).suits(from, to, most)) {
            height++;
        }
        List<Plotted> ticks = new ArrayList<>((int) Math.max(0, Math.min(most, to - from + 1)));
        levels.get(height).copy(0, from, to, ticks);
        // The newest ticks of each lower level have not yet filled a group.
        for (int lower = height - 1; lower >= 0; lower--) {
            Level level = levels.get(lower);
            level.copy(level.count - level.count % GROUP, from, to, ticks);
        }
        return ticks;
    }

    private void add(Plotted tick, int height) {
        if (height == levels.size()) {
            levels.add(new Level());
        }
        Level level = levels.get(height);
        level.add(tick);
        if (level.count % GROUP != 0) {
            return;
        }
        long highest = level.count - GROUP;
        long lowest = highest;
        for (long index = highest + 1; index < level.count; index++) {
            Plotted each = level.get(index);
            highest = each.tick().high().compareTo(level.get(highest).tick().high()) > 0 ? index : highest;
            lowest = each.tick().low().compareTo(level.get(lowest).tick().low()) < 0 ? index : lowest;
        }
        add(level.get(Math.min(highest, lowest)), height + 1);
        if (highest != lowest) {
            add(level.get(Math.max(highest, lowest)), height + 1);
        }
    }

    /** A ring, whose indexes count all the ticks that it was ever given. */
    private static final class Level {
        private Plotted[] ticks = new Plotted[2 * GROUP];
        private long count;

        void add(Plotted tick) {
            if (count == ticks.length && count < LEVEL_SIZE) {
                ticks = Arrays.copyOf(ticks, 2 * ticks.length);
            }
            ticks[(int) count++ & (LEVEL_SIZE - 1)] = tick;
        }

        Plotted get(long index) {
            return ticks[(int) index & (LEVEL_SIZE - 1)];
        }

        boolean suits(long from, long to, int most) {
            return (oldest() == 0 || get(oldest()).position() <= from) && indexAt(to + 1) - indexAt(from) <= most;
        }

        void copy(long leastIndex, long from, long to, List<Plotted> target) {
            for (long index = Math.max(leastIndex, indexAt(from));
                    index < count && get(index).position() <= to;
                    index++) {
                target.add(get(index));
            }
        }

        private long oldest() {
            return Math.max(0, count - LEVEL_SIZE);
        }

        /** That of the first tick at or after a position. */
        private long indexAt(long position) {
            // Positions rise by one at least, and mostly by just that.
            long low = count == 0
                    ? 0
                    : Math.max(
                            oldest(),
                            Math.min(count, count - 1 - (get(count - 1).position() - position)));
            long high = low < count && get(low).position() >= position ? low : count;
            while (low < high) {
                long middle = (low + high) >>> 1;
                if (get(middle).position() < position) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        }
    }
}
