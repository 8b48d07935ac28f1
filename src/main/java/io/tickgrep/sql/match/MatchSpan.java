package io.tickgrep.sql.match;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;

/** A passing view of the match that the bindings hold. */
record MatchSpan(Bindings bindings) implements Span {
    private static final int MOST_KEY_POINTS = 36;

    @Override
    public int firstRow() {
        return bindings.start();
    }

    @Override
    public int lastRow() {
        return bindings.finalEnd() - 1;
    }

    @Override
    public int lastRowSeen() {
        return Math.max(lastRow(), bindings.lastSeen());
    }

    /** The last row of each run of a variable; of many, an even spread that keeps both ends. */
    @Override
    public List<KeyPoint> keyPoints() {
        IntList ends = new IntArrayList();
        for (int row = firstRow(); row <= lastRow(); row++) {
            if (row == lastRow() || bindings.variableAt(row) != bindings.variableAt(row + 1)) {
                ends.add(row);
            }
        }
        int kept = Math.min(ends.size(), MOST_KEY_POINTS);
        List<KeyPoint> points = new ArrayList<>(kept);
        for (int index = 0; index < kept; index++) {
            int row = ends.getInt((int) (index * (ends.size() - 1L) / Math.max(1, kept - 1)));
            points.add(new KeyPoint(bindings.classifier(row), row));
        }
        return points;
    }
}
