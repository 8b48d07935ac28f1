package io.tickgrep.sql.match;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Fold;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a column is highest and lowest in each stretch of rows. A stretch of level 0 is one row, and one of each
 * further level is four of the level before. A level is worked out when it is first asked about.
 */
public final class HighsAndLows {
    static final int BITS_PER_LEVEL = 2;

    private static final int NONE = -1;

    /** The rows of each stretch's extremes, or NONE where all are NULL. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Level(int[] lows, int[] highs, BitSet withNull) {}

    private final Cursor cursor;
    private final int column;
    private final Cell left;
    private final Cell right;
    private final List<Level> levels = new ArrayList<>();

    HighsAndLows(Cursor cursor, int column) {
        this.cursor = cursor;
        this.column = column;
        left = new Cell(cursor, column, 0);
        right = new Cell(cursor, column, 0);
    }

    /**
     * Whether a comparison is true at every row, or at none. It must be one that changes at most once as the column's
     * value rises, so that the two extremes speak for all that lie between.
     */
    public StretchTest isEverywhere(boolean truth, Expression comparison) {
        return (level, stretch) -> {
            if (level == 0) {
                return comparison.evaluate(stretch).isTrue() == truth;
            }
            Level known = level(level);
            if (known.lows[stretch] == NONE || (truth && known.withNull.get(stretch))) {
                return !truth;
            }
            return comparison.evaluate(known.lows[stretch]).isTrue() == truth
                    && comparison.evaluate(known.highs[stretch]).isTrue() == truth;
        };
    }

    void clear() {
        levels.clear();
    }

    private Level level(int level) {
        while (levels.size() < level) {
            levels.add(above(levels.isEmpty() ? null : levels.get(levels.size() - 1)));
        }
        return levels.get(level - 1);
    }

    private Level above(@Nullable Level below) {
        Column cells = cursor.table().column(column);
        int parts = below == null ? cursor.table().size() : below.lows.length;
        int size = ((parts - 1) >> BITS_PER_LEVEL) + 1;
        Level level = new Level(new int[size], new int[size], new BitSet());
        Arrays.fill(level.lows, NONE);
        Arrays.fill(level.highs, NONE);
        for (int part = 0; part < parts; part++) {
            Cancellation.check();
            int stretch = part >> BITS_PER_LEVEL;
            boolean hasNull = below == null ? cells.tag(part) == Tag.NULL : below.withNull.get(part);
            if (hasNull) {
                level.withNull.set(stretch);
            }
            int row = hasNull ? NONE : part;
            level.lows[stretch] = better(Fold.MIN, level.lows[stretch], below == null ? row : below.lows[part]);
            level.highs[stretch] = better(Fold.MAX, level.highs[stretch], below == null ? row : below.highs[part]);
        }
        return level;
    }

    private int better(Fold extreme, int best, int row) {
        return best == NONE || (row != NONE && extreme.prefers(left.evaluate(row), right.evaluate(best))) ? row : best;
    }
}
