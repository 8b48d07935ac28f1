package io.tickgrep.study;

import java.math.BigDecimal;
import io.tickgrep.Decimal;
import io.tickgrep.data.table.Decimals;
import java.util.List;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;
import io.tickgrep.data.table.Tag;
import io.tickgrep.Tick;
import java.util.TreeSet;
/** Things that wait for a price to reach the level below or the level above. A level may be infinite. */
final class Levels<T> {
    private final NavigableSet<Pair<T>> byUpper = new TreeSet<>(
            (left, right) -> compare(left.upper, right.upper, left.number, right.number));
    private final NavigableSet<Pair<T>> byLower = new TreeSet<>(
            (left, right) -> compare(right.lower, left.lower, left.number, right.number));
    private long added;

    record Pair<T>(long number, double lower, double upper, T owner) {}

    Pair<T> add(double lower, double upper, T owner) {
        Pair<T> pair = new Pair<>(added++, lower, upper, owner);
        byUpper.add(pair);
        byLower.add(pair);
        return pair;
    }

    /** Takes out one that the tick's range reaches, or gives null. */
    @Nullable
    Pair<T> takeReached(Tick tick) {
        if (byUpper.isEmpty()) {
            return null;
        }
        Pair<T> reached = tick.high().approximate() >= byUpper.first().upper
                ? byUpper.first()
                : tick.low().approximate() <= byLower.first().lower ? byLower.first() : null;
        if (reached != null) {
            remove(reached);
        }
        return reached;
    }

    void remove(Pair<T> pair) {
        byUpper.remove(pair);
        byLower.remove(pair);
    }

    /** Takes out all that are left. */
    List<T> takeAll() {
        List<T> owners = byUpper.stream().map(Pair::owner).toList();
        byUpper.clear();
        byLower.clear();
        return owners;
    }

    /** The double that a tick at this level has, so that a touch counts. */
    static double asPrice(BigDecimal level) {
        boolean fits = level.precision() - Math.min(0, level.scale()) <= Decimals.MAX_DIGITS
                && level.scale() <= Tag.MAX_SCALE;
        return fits ? Decimal.of(level).approximate() : level.doubleValue();
    }

    private static int compare(double left, double right, long leftNumber, long rightNumber) {
        return left == right ? Long.compare(leftNumber, rightNumber) : Double.compare(left, right);
    }
}
