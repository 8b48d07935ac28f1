package io.tickgrep.find.candle;

import java.util.Arrays;
import java.util.List;

/**
 * A run of candles: the traits of each, and a rule for what traits cannot say.
 *
 * @param history how many bars must come before it
 * @param context how many of its first candles only lead into the pattern
 * @param isConfirmed whether a close above the high of its last candle but one, soon after, is a second match
 */
record Shape(List<Integer> traits, Rule rule, int history, int context, boolean isConfirmed) {
    static final int BARS_TO_CONFIRM = 3;

    interface Rule {
        boolean holds(Candle[] candles, int first);
    }

    interface OfOne {
        boolean holds(Candle one);
    }

    interface OfTwo {
        boolean holds(Candle one, Candle two);
    }

    interface OfThree {
        boolean holds(Candle one, Candle two, Candle three);
    }

    interface OfFour {
        boolean holds(Candle one, Candle two, Candle three, Candle four);
    }

    interface OfFive {
        boolean holds(Candle one, Candle two, Candle three, Candle four, Candle five);
    }

    static Shape shape(int... traits) {
        return new Shape(Arrays.stream(traits).boxed().toList(), (all, at) -> true, Usual.BARS, 0, false);
    }

    Shape where(OfOne more) {
        return with((all, at) -> more.holds(all[at]));
    }

    Shape where(OfTwo more) {
        return with((all, at) -> more.holds(all[at], all[at + 1]));
    }

    Shape where(OfThree more) {
        return with((all, at) -> more.holds(all[at], all[at + 1], all[at + 2]));
    }

    Shape where(OfFour more) {
        return with((all, at) -> more.holds(all[at], all[at + 1], all[at + 2], all[at + 3]));
    }

    Shape where(OfFive more) {
        return with((all, at) -> more.holds(all[at], all[at + 1], all[at + 2], all[at + 3], all[at + 4]));
    }

    /** For one that does not use the sizes of ten bars. The counts are TA-Lib's, so both start at the same bar. */
    Shape after(int bars) {
        return new Shape(traits, rule, bars, context, isConfirmed);
    }

    Shape firstIsContext() {
        return new Shape(traits, rule, history, 1, isConfirmed);
    }

    Shape confirmed() {
        return new Shape(traits, rule, history, context, true);
    }

    int length() {
        return traits.size();
    }

    /** The traits of its last two candles, laid out as the last one holds them. */
    long ending() {
        return (length() < 2 ? 0 : (long) traits.get(length() - 2) << Integer.SIZE) | traits.get(length() - 1);
    }

    boolean endsAt(Candle[] candles, int last) {
        int first = last + 1 - length();
        for (int index = 0; index < length(); index++) {
            if (first < 0 || !candles[first + index].has(traits.get(index))) {
                return false;
            }
        }
        return rule.holds(candles, first);
    }

    private Shape with(Rule more) {
        return new Shape(traits, more, history, context, isConfirmed);
    }
}
