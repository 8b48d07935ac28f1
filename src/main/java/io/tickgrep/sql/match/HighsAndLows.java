package io.tickgrep.sql.match;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Fold;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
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
    private static final class Level {
        final IntArrayList lows = new IntArrayList();
        final IntArrayList highs = new IntArrayList();
        final BitSet withNull = new BitSet();

        /** How many rows it covers. The table may have grown since. */
        int rows;
    }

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
            if (known.lows.getInt(stretch) == NONE || (truth && known.withNull.get(stretch))) {
                return !truth;
            }
            return comparison.evaluate(known.lows.getInt(stretch)).isTrue() == truth
                    && comparison.evaluate(known.highs.getInt(stretch)).isTrue() == truth;
        };
    }

    void clear() {
        levels.clear();
    }

    private Level level(int level) {
        while (levels.size() < level) {
            levels.add(new Level());
        }
        Level known = levels.get(level - 1);
        if (known.rows < cursor.table().size()) {
            extend(known, known.rows >> (level * BITS_PER_LEVEL), level == 1 ? null : level(level - 1));
        }
        return known;
    }

    private void extend(Level level, int firstStretch, @Nullable Level below) {
        Column cells = cursor.table().column(column);
        level.rows = cursor.table().size();
        level.lows.size(firstStretch);
        level.highs.size(firstStretch);
        int parts = below == null ? level.rows : below.lows.size();
        for (int part = firstStretch << BITS_PER_LEVEL; part < parts; ) {
            Cancellation.check();
            int stretch = part >> BITS_PER_LEVEL;
            int low = NONE;
            int high = NONE;
            for (; part < parts && part >> BITS_PER_LEVEL == stretch; part++) {
                boolean hasNull = below == null ? cells.tag(part) == Tag.NULL : below.withNull.get(part);
                if (hasNull) {
                    level.withNull.set(stretch);
                }
                int row = hasNull ? NONE : part;
                low = better(Fold.MIN, low, below == null ? row : below.lows.getInt(part));
                high = better(Fold.MAX, high, below == null ? row : below.highs.getInt(part));
            }
            level.lows.add(low);
            level.highs.add(high);
        }
    }

    private int better(Fold extreme, int best, int row) {
        return best == NONE || (row != NONE && extreme.prefers(left.evaluate(row), right.evaluate(best))) ? row : best;
    }
}
