package io.tickgrep.sql.match;

import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.value.Value;

/**
 * Describes the rows that a {@link Navigation} in a condition may yet land on.
 *
 * @param depth for LAST, how many of the latest rows of the set it can reach
 */
public record NavigationProbe(Bindings bindings, Navigation navigation, int depth, Detail detail) implements Probe {
    /** What must be the same about a row for the navigation to give the same value there. */
    public enum Detail {
        /** Only the value, so that a stretch of equal prices looks alike from every start. */
        VALUE,
        /** The row, where working out the value unasked might fail. */
        ROW,
        /** The row and its variable. */
        CLASSIFIER,
        /** The variables of other rows too, which has no short description. */
        UNKNOWN
    }

    private static final int MOST_LISTED = 8;

    /** A row this close is described by its distance, which stays the same all along a run. */
    private static final int NEAR = 8;

    @Override
    public int parts() {
        return 1 + (navigation.first() ? 1 : Math.min(depth, MOST_LISTED));
    }

    @Override
    public void describe(MemoKey key) {
        RowSet rows = navigation.rows();
        int count = rows.count(false);
        if (detail == Detail.UNKNOWN) {
            key.spoil();
        } else if (navigation.first()) {
            key.add(MemoKey.COUNT, Math.min(count, navigation.offset() + 1L));
            if (count > navigation.offset()) {
                describeRow(rows.row(navigation.offset()), false, key);
            }
        } else {
            describeLatest(rows, count, Math.min(count, depth), key);
        }
    }

    private void describeLatest(RowSet rows, int count, int reached, MemoKey key) {
        key.add(MemoKey.COUNT, reached);
        if (reached <= MOST_LISTED) {
            for (int index = count - reached; index < count; index++) {
                describeRow(rows.row(index), bindings.end() - rows.row(index) <= NEAR, key);
            }
            return;
        }
        int last = rows.row(count - 1);
        boolean unbroken = last - rows.row(count - reached) == reached - 1;
        if (unbroken && detail != Detail.CLASSIFIER) {
            key.add(MemoKey.DISTANCE, bindings.end() - last);
        } else {
            key.spoil();
        }
    }

    private void describeRow(int row, boolean near, MemoKey key) {
        if (detail == Detail.VALUE && !near) {
            Value value = navigation.target().evaluate(row);
            if (!Tag.hasText(value.tag())) {
                key.add(value);
                return;
            }
        }
        long variable = detail == Detail.CLASSIFIER ? bindings.variableAt(row) : 0;
        key.add(
                near ? MemoKey.DISTANCE : MemoKey.ROW,
                (variable << Integer.SIZE) | (near ? bindings.end() - row : row));
    }
}
