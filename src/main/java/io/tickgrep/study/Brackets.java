package io.tickgrep.study;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Things that wait for a price to reach the level below or the level above. A level may be infinite. */
final class Brackets<T> {
    private final NavigableSet<Bracket<T>> byUpper =
            new TreeSet<>((left, right) -> compare(left.upper, right.upper, left.number, right.number));
    private final NavigableSet<Bracket<T>> byLower =
            new TreeSet<>((left, right) -> compare(right.lower, left.lower, left.number, right.number));
    private long added;
    /** No level lies between these, which spares most ticks a look at the sets. */
    private double floor = Double.NEGATIVE_INFINITY;

    private double ceiling = Double.POSITIVE_INFINITY;

    record Bracket<T>(long number, double lower, double upper, T owner) {}

    Bracket<T> add(double lower, double upper, T owner) {
        Bracket<T> bracket = new Bracket<>(added++, lower, upper, owner);
        byUpper.add(bracket);
        byLower.add(bracket);
        floor = Math.max(floor, lower);
        ceiling = Math.min(ceiling, upper);
        return bracket;
    }

    /** Takes out one that the tick's range reaches, or gives null. */
    @Nullable
    Bracket<T> takeReached(Tick tick) {
        if (byUpper.isEmpty()
                || (tick.low().approximate() > floor && tick.high().approximate() < ceiling)) {
            return null;
        }
        Bracket<T> above = byUpper.first();
        Bracket<T> below = byLower.first();
        floor = below.lower;
        ceiling = above.upper;
        Bracket<T> reached =
                tick.high().approximate() >= ceiling ? above : tick.low().approximate() <= floor ? below : null;
        if (reached != null) {
            remove(reached);
        }
        return reached;
    }

    void remove(Bracket<T> bracket) {
        byUpper.remove(bracket);
        byLower.remove(bracket);
    }

    /** Takes out all that are left. */
    List<T> takeAll() {
        List<T> owners = byUpper.stream().map(Bracket::owner).toList();
        byUpper.clear();
        byLower.clear();
        return owners;
    }

    /** The double that a tick at this level has, so that a touch counts. */
    static double asPrice(BigDecimal level) {
        boolean fits =
                level.precision() - Math.min(0, level.scale()) <= Decimals.MAX_DIGITS && level.scale() <= Tag.MAX_SCALE;
        return fits ? Decimal.of(level).approximate() : level.doubleValue();
    }

    private static int compare(double left, double right, long leftNumber, long rightNumber) {
        return left == right ? Long.compare(leftNumber, rightNumber) : Double.compare(left, right);
    }
}
