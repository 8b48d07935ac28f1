package io.tickgrep.study;

import io.tickgrep.Direction;
import io.tickgrep.data.table.Row;
import io.tickgrep.fault.SafeText;
import java.io.Serializable;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The matches that are counted together.
 *
 * @param direction as results spell it, and empty for a query
 * @param group null without --by
 */
public record Kind(
        String pattern, String direction, @Nullable Group group) implements Comparable<Kind>, Serializable {
    private static final Comparator<Kind> ORDER = Comparator.comparing(Kind::pattern)
            .thenComparing(Kind::direction)
            .thenComparing(kind -> kind.group == null ? "" : kind.group.order());

    public Kind(String pattern, String direction) {
        this(pattern, direction, null);
    }

    /** The cell is that of --by, or null without it. */
    public Kind in(@Nullable Row cell) {
        return cell == null ? this : new Kind(pattern, direction, Group.of(cell));
    }

    /** Users' text, as it is. Empty without --by. */
    public String groupName() {
        return group == null ? "" : group.name();
    }

    @Override
    public int compareTo(Kind other) {
        return ORDER.compare(this, other);
    }

    /** 1 if it says that prices will rise, -1 if that they will fall, and otherwise 0. */
    int sign() {
        return direction.equals(Direction.BULLISH.toString())
                ? 1
                : direction.equals(Direction.BEARISH.toString()) ? -1 : 0;
    }

    /** A row of the statistics, with its first two cells filled. */
    Row startRow(int width) {
        Row row = new Row(width);
        row.setText(0, pattern);
        if (!direction.isEmpty()) {
            row.setText(1, direction);
        }
        return row;
    }

    String describe() {
        return (direction.isEmpty() || direction.equals(Direction.NONE.toString())
                        ? pattern
                        : pattern + " (" + direction + ")")
                + (group == null ? "" : " in the group " + SafeText.quote(group.name()));
    }
}
