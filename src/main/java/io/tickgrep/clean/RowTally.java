package io.tickgrep.clean;

import io.tickgrep.clean.order.Ordering;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What became of every row that was read. Tallies add up to the same in any order. */
@SuppressWarnings({"serial", "EnumOrdinal"}) // The collections are the JDK's own. Counts are added to for every row.
public final class RowTally implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int BAD_ROWS_SHOWN = 5;
    private static final int STEPS_SHOWN = 3;
    private static final int COUNTS = Count.values().length;
    private static final Comparator<BadRow> FILE_ORDER = Comparator.comparingInt(BadRow::file)
            .thenComparingLong(BadRow::pieceStart)
            .thenComparingLong(BadRow::line);

    public static final RowTally EMPTY = new Builder().build();

    private final long[] counts;
    private final List<BadRow> firstBadRows;
    private final List<Step> largestBreaks;
    private final List<Step> largestSteps;
    private final Set<String> symbolsFound;

    /** Rows by their fate, then steps by their kind, then series. */
    public enum Count {
        ROW,
        NOT_SELECTED,
        NO_TRADE,
        VOID,
        NO_PRICE,
        STAND_IN,
        REPEAT,
        REPLACED,
        UNFINISHED,
        HALTED,
        CLOSE_ALONE,
        BAD,
        FOOTER,
        REPEATED_HEADER,
        COMMENT,
        BLANK,
        SPLIT,
        NEW_CONTRACT,
        NEW_SOURCE,
        HUNDREDFOLD,
        JUMP,
        LARGE_STEP,
        REORDERED,
        REDATED
    }

    /** The line is counted from the byte where its piece starts, as the lines before are not known yet. */
    public record BadRow(int file, long pieceStart, long line, String problem) implements Serializable {}

    private RowTally(Builder builder) {
        counts = builder.counts.clone();
        firstBadRows = builder.badRows;
        largestBreaks = builder.breaks;
        largestSteps = builder.steps;
        symbolsFound = builder.symbols;
    }

    /** With what ordering did to one more table. */
    public RowTally plus(Ordering.Changes changes) {
        if (changes.equals(Ordering.Changes.NONE)) {
            return this;
        }
        Builder builder = new Builder();
        builder.add(Count.REORDERED, changes.isReordered() ? 1 : 0);
        builder.add(Count.REDATED, changes.redated());
        builder.add(Count.REPEAT, changes.shared());
        builder.add(Count.VOID, changes.cancelled());
        return plus(builder.build());
    }

    public RowTally plus(RowTally other) {
        Builder sum = new Builder();
        Arrays.setAll(sum.counts, index -> counts[index] + other.counts[index]);
        sum.badRows = best(firstBadRows, other.firstBadRows, FILE_ORDER, BAD_ROWS_SHOWN);
        sum.breaks = best(largestBreaks, other.largestBreaks, Step.LARGEST_FIRST, 1);
        sum.steps = best(largestSteps, other.largestSteps, Step.LARGEST_FIRST, STEPS_SHOWN);
        sum.symbols = symbolsFound;
        sum.addSymbols(other.symbolsFound);
        return sum.build();
    }

    private static <T> List<T> best(List<T> kept, List<T> more, Comparator<T> order, int most) {
        if (more.isEmpty() || (kept.size() == most && order.compare(kept.get(most - 1), more.get(0)) <= 0)) {
            return kept;
        }
        return Stream.concat(kept.stream(), more.stream())
                .sorted(order)
                .limit(most)
                .toList();
    }

    /** The rows that readers handed out. */
    public long rows() {
        return count(Count.ROW);
    }

    public long count(Count count) {
        return counts[count.ordinal()];
    }

    public List<BadRow> firstBadRows() {
        return firstBadRows;
    }

    public List<Step> largestBreaks() {
        return largestBreaks;
    }

    public List<Step> largestSteps() {
        return largestSteps;
    }

    /** Those of --symbols that some row has. */
    public Set<String> symbolsFound() {
        return symbolsFound;
    }

    /** The tally of one split or one symbol, while it is read. */
    public static final class Builder implements Serializable {
        private static final long serialVersionUID = 1;

        private final long[] counts = new long[COUNTS];
        private List<BadRow> badRows = List.of();
        private List<Step> breaks = List.of();
        private List<Step> steps = List.of();
        private Set<String> symbols = Set.of();

        public void add(Count count, int more) {
            counts[count.ordinal()] += more;
        }

        public void addBreak(Count cause, Step step) {
            add(cause, 1);
            breaks = best(breaks, List.of(step), Step.LARGEST_FIRST, 1);
        }

        public void addLargeStep(Step step) {
            add(Count.LARGE_STEP, 1);
            steps = best(steps, List.of(step), Step.LARGEST_FIRST, STEPS_SHOWN);
        }

        public void addBadRow(Supplier<BadRow> badRow) {
            add(Count.BAD, 1);
            if (badRows.size() < BAD_ROWS_SHOWN) {
                badRows = best(badRows, List.of(badRow.get()), FILE_ORDER, BAD_ROWS_SHOWN);
            }
        }

        public void addSymbols(Set<String> found) {
            if (!symbols.containsAll(found)) {
                symbols = Stream.concat(symbols.stream(), found.stream()).collect(Collectors.toUnmodifiableSet());
            }
        }

        public RowTally build() {
            return new RowTally(this);
        }
    }
}
