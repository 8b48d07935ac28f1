package io.tickgrep.read.layout;

import io.tickgrep.data.table.FieldType;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.layout.TraitFinder.Trait;
import java.util.Arrays;
import java.util.Optional;

/** What the cells of one column have looked like so far. */
final class Profile {
    private final int[] counts = new int[Integer.SIZE];
    private int values;
    private int longest;
    private String first = "";
    private String last = "";
    private String lastFraction = "";
    private boolean varies;

    void add(Cells cells, int column, int traits) {
        for (int rest = traits; rest != 0; rest &= rest - 1) {
            counts[Integer.numberOfTrailingZeros(rest)]++;
        }
        if (traits != 0 && !Trait.MISSING.isIn(traits)) {
            last = cells.text(column);
            first = values++ == 0 ? last : first;
            lastFraction = Trait.FRACTION.isIn(traits) ? last : lastFraction;
            varies = varies || !last.equals(first);
            longest = Math.max(longest, Trait.NUMBER.isIn(traits) ? last.length() : 0);
        }
    }

    void addCounts(Profile other) {
        Arrays.setAll(counts, trait -> counts[trait] + other.counts[trait]);
    }

    int count(Trait trait) {
        return counts[Integer.numberOfTrailingZeros(trait.bit())];
    }

    boolean has(Trait trait) {
        return count(trait) > 0;
    }

    /** Of the cells that hold a value. Half will do, so that a bad row is reported as one and hides no column. */
    boolean isMostly(Trait trait) {
        return values > 0 && 2 * count(trait) >= values;
    }

    boolean isAll(Trait trait) {
        return values > 0 && count(trait) == values;
    }

    int values() {
        return values;
    }

    boolean isEmpty() {
        return values == 0;
    }

    /** Words, or codes with leading zeros. */
    boolean isText() {
        return isMostly(Trait.WORD) || has(Trait.CODE);
    }

    boolean varies() {
        return varies;
    }

    String first() {
        return first;
    }

    String last() {
        return last;
    }

    String lastFraction() {
        return lastFraction;
    }

    int longestNumber() {
        return longest;
    }

    /** Dates or date-times. A few numbers read as dates by chance, so bare digits must nearly all do. */
    boolean holdsDates() {
        int dates = Math.max(count(Trait.CALENDAR), count(Trait.PATTERN));
        return dates > 0 && (isMostly(Trait.NUMBER) ? 10 * dates >= 9 * count(Trait.NUMBER) : 2 * dates >= values);
    }

    /** Nothing while there is no value to go by. */
    Optional<FieldType> type() {
        if (isEmpty()) {
            return Optional.empty();
        }
        if (holdsDates()) {
            return Optional.of(FieldType.TIME);
        }
        int others = values - count(Trait.NUMBER);
        boolean isNumeric = !has(Trait.CODE) && (10 * others <= values || (others == 1 && values > 2));
        return Optional.of(isNumeric ? FieldType.NUMBER : FieldType.TEXT);
    }
}
