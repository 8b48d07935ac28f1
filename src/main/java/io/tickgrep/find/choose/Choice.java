package io.tickgrep.find.choose;

import io.tickgrep.clean.TickParts;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.sql.plan.ChoiceTexts;
import io.tickgrep.sql.plan.ResultColumn;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the user asks of each match, for any finder.
 *
 * @param time the type of the ticks' times, which are numbers in a file that has none
 */
public record Choice(ChoiceTexts texts, Recent recent, FieldType time) implements Serializable {
    public static final Choice ALL = new Choice(new ChoiceTexts(null, null, null), Recent.ALL, FieldType.TIME);

    /** Whether there is an expression, which needs every tick. */
    public boolean readsTicks() {
        return !texts.isEmpty();
    }

    /** Whether it must be known when each match became known. */
    public boolean needsKnownTime() {
        return readsTicks() || !recent.isAll();
    }

    /** The offsets of times are read with the volume. */
    public TickParts parts() {
        return readsTicks()
                ? TickParts.ALL
                : new TickParts(false, recent.since() != null || (recent.last() != null && recent.countsDays()));
    }

    /** For an input, which is refused if it has no times to count by. */
    public Choice on(FieldType itsTime, boolean isDaily) {
        if (itsTime != FieldType.TIME && !recent.isAll()) {
            throw new BadUsage(
                    (recent.last() == null ? "--since" : "--last") + " needs times, and the input has none.");
        }
        return new Choice(texts, recent.inDays(isDaily), itsTime);
    }

    /** For results with these columns; see {@link ChoiceTexts}. */
    public Choice among(List<ResultColumn> results, int trailing, List<String> later) {
        return new Choice(
                new ChoiceTexts(texts.condition(), texts.shown(), texts.group(), results, trailing, later),
                recent,
                time);
    }

    /** Refuses an expression that is wrong. */
    public Chooser newChooser() {
        return new Chooser(this);
    }

    /** The names of the columns that --show adds. */
    public List<String> shownColumns() {
        return texts.shown() == null ? List.of() : newChooser().shownColumns();
    }

    /** The columns of a match's row, and then those that --show adds. */
    public List<ResultColumn> typedColumns() {
        return Stream.concat(texts.results().stream(), newChooser().typedShownColumns().stream())
                .toList();
    }
}
