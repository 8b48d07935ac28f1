package io.tickgrep.clean;

import io.tickgrep.Decimal;
import io.tickgrep.clean.CleanOptions.Duplicates;
import io.tickgrep.clean.CleanPlan.Label;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells one series that follows another, as a contract does, from several that run side by side, which it refuses. */
final class Mixes implements Stored {
    private static final long SHORTEST_STAY = TimeUnit.HOURS.toNanos(12);

    /** So many times in a row with prices that are far apart are no accident of a thin market. */
    private static final int MOST_TURNS = 4;

    private static final double FAR_APART = 0.05;
    /** In units of the last digit. A penny stock's bid and ask are far apart too. */
    private static final int WIDEST_SPREAD = 20;

    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");

    private final String symbol;
    private final CleanPlan plan;

    /** For each label, its value and the time of its last change; empty and null until there is one. */
    private final String[] values;

    private final @Nullable Long[] changedAt;
    private double firstOfTime;
    private double firstOfTimeBefore;
    private boolean isTurn;
    private int turns;

    Mixes(String symbol, CleanPlan plan) {
        this.symbol = symbol;
        this.plan = plan;
        values = new String[plan.labels().size()];
        Arrays.fill(values, "");
        changedAt = new Long[values.length];
    }

    /** The label that says that this row starts another series, if one does. */
    @Nullable
    Label change(Candidate row) {
        Label changed = null;
        for (int index = 0; index < values.length; index++) {
            String value = row.labels().get(index);
            String before = values[index];
            if (value.isEmpty() || value.equals(before)) {
                continue;
            }
            values[index] = value;
            if (!before.isEmpty()) {
                changed = plan.labels().get(index);
                if (!mayChange(changed.cell(), changedAt[index], row)) {
                    throw before.equals(Label.OTHERS)
                            ? refusal(changed, value, before, row)
                            : refusal(changed, before, value, row);
                }
                changedAt[index] = row.time();
            }
        }
        return changed;
    }

    /** Contracts and listings follow one another, daily history may give way to finer bars, and a book is no series. */
    private static boolean mayChange(TickCell cell, @Nullable Long lastChange, Candidate row) {
        return switch (cell) {
            case CONTRACT, VENUE, MARKET, CURRENCY ->
                lastChange == null || row.time() - lastChange >= (Tag.isTime(row.timeTag()) ? SHORTEST_STAY : 2);
            case BAR_SIZE -> lastChange == null;
            default -> false;
        };
    }

    /** Refuses the 1.002 beside 999, however late it comes. */
    void checkThousands(Candidate before, Candidate row) {
        if (plan.mayGroupThousands()
                && (isGrouped(row.close(), before.close()) || isGrouped(before.close(), row.close()))) {
            throw new Refusal(
                    SafeText.quote(symbol) + " goes from " + before.close() + " to " + row.close() + " at " + row.when()
                            + ", so the point may group thousands. Pass --decimal-mark comma if it does, or else --decimal-mark point.");
        }
    }

    private static boolean isGrouped(Decimal number, Decimal whole) {
        return number.scale() == 3
                && whole.scale() == 0
                && whole.digits() < 1000
                && number.digits() >= 1000
                && number.digits() < 2 * whole.digits();
    }

    /** Refuses instruments that take turns at each time, with no column to name them. */
    void checkTurns(Candidate before, Candidate row) {
        if (!plan.mayMixSymbols() || plan.options().duplicates() == Duplicates.KEEP) {
            return;
        }
        if (row.time() != before.time()) {
            turns = isTurn ? turns : 0;
            isTurn = false;
            firstOfTimeBefore = firstOfTime;
            firstOfTime = row.price();
            return;
        }
        double gap = Math.abs(row.price() - before.price());
        double digit = Math.abs(row.price() / row.close().digits());
        boolean isApart = gap > FAR_APART * Math.abs(before.price()) && gap > WIDEST_SPREAD * digit;
        if (isApart && !isTurn && (turns < 2 || gap > 10 * Math.abs(firstOfTime - firstOfTimeBefore))) {
            isTurn = true;
            if (++turns == MOST_TURNS) {
                throw new Refusal(SafeText.quote(symbol)
                        + " has prices that are far apart at each of its times, such as "
                        + before.close() + " and " + row.close() + " at " + row.when() + ". " + plan.symbolAdvice()
                        + " If they are one instrument, pass --symbol NAME.");
            }
        }
    }

    /** Whether {@link #checkTurns} must see the next rows, whatever their prices. */
    boolean suspectsTurns() {
        return turns > 0;
    }

    private Refusal refusal(Label label, String one, String other, Candidate row) {
        String name = label.column();
        String merge = switch (label.cell()) {
            case SIDE -> " If the rows are trades, and not a book,";
            case VENUE -> row.isBar() ? "" : " To merge them as one tape,";
            default -> "";
        };
        String apart = label.symbolColumn().isEmpty()
                ? ""
                : ", or keep them apart with --symbol-column " + SafeText.quote(label.symbolColumn());
        return new Refusal(SafeText.quote(symbol) + " mixes rows whose " + SafeText.quote(name) + " is "
                + SafeText.quote(one) + " and "
                + (other.equals(Label.OTHERS) ? "something else" : SafeText.quote(other))
                + ", which are not one series. Choose one with "
                + "--where \"" + name + " = " + literal(one, other) + "\"" + apart + "."
                + (merge.isEmpty() ? "" : merge + " pass --where \"" + name + " IS NOT NULL\"."));
    }

    /** The advice gets pasted into a shell, so it leaves out a value that could mean something there. */
    private static String literal(String value, String other) {
        if (Stream.of(value, other).allMatch(NUMBER.asMatchPredicate())) {
            return value;
        }
        return value.matches("[\\p{L}\\p{N} _.:/=^+-]*") ? "'" + value + "'" : "'...'";
    }

    @Override
    public void write(StateWriter out) {
        plan.writeLabels(List.of(values), out);
        plan.writeLabels(
                Stream.of(changedAt).map(time -> Objects.toString(time, "")).toList(), out);
        out.real(firstOfTime);
        out.real(firstOfTimeBefore);
        out.flag(isTurn);
        out.small(turns);
    }

    @Override
    public void read(StateReader in) {
        plan.readLabels(in).toArray(values);
        List<String> times = plan.readLabels(in);
        Arrays.setAll(changedAt, index -> times.get(index).isEmpty() ? null : Long.valueOf(times.get(index)));
        firstOfTime = in.real();
        firstOfTimeBefore = in.real();
        isTurn = in.flag();
        turns = in.small();
    }
}
