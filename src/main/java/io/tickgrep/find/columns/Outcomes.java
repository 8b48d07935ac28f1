package io.tickgrep.find.columns;

import io.tickgrep.Match;
import io.tickgrep.ShapeEvent;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;
import io.tickgrep.find.series.Outcome;
import io.tickgrep.sql.plan.ChoiceTexts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one symbol's matches to its last tick, for the columns that only the end tells. */
public final class Outcomes {
    static final List<Measure> MEASURES = List.of(Measure.OUTCOME, Measure.LAST_PRICE);

    /** Their names in an expression, unless as the name of a new column. */
    private static final Pattern NAMES = Pattern.compile("(?i)(?<!\\bas\\s{1,9})\\b(outcome|last_price)\\b");

    private final int outcomeColumn;
    private final int priceColumn;
    private final List<Outcome> open = new ArrayList<>();
    private @Nullable Tick last;

    public Outcomes(ResultLayout layout) {
        outcomeColumn = layout.columns().indexOf(Measure.OUTCOME.column());
        priceColumn = layout.columns().indexOf(Measure.LAST_PRICE.column());
    }

    /** Their names, as results have them. */
    public static List<String> columns() {
        return MEASURES.stream().map(Measure::column).toList();
    }

    /** The first of these columns that an expression names. */
    public static Optional<String> namedIn(ChoiceTexts texts) {
        return Stream.of(texts.condition(), texts.shown(), texts.group())
                .filter(Objects::nonNull)
                .flatMap(text -> NAMES.matcher(text).results())
                .map(name -> name.group().toLowerCase(Locale.ROOT))
                .findFirst();
    }

    public void add(Tick tick) {

        last = tick;
        open.removeIf(outcome -> outcome.add(tick));
    }

    /** Takes a match after the tick that decided it. Gives what fills the cells of its row, once its symbol has ended. */
    public Consumer<Row> follow(Match match) {
        Outcome outcome = match.breakout() == null ? null : new Outcome(match);
        if (outcome != null) {
            open.add(outcome);
        }
        return row -> fill(outcome, row);
    }

    private void fill(@Nullable Outcome outcome, Row row) {
        if (priceColumn >= 0) {
            Measure.writePrice(last, row, priceColumn);
        }
        ShapeEvent end = outcome == null ? null : outcome.end();
        if (outcomeColumn >= 0 && outcome != null && (end == null || end.kind() != ShapeEvent.Kind.LAPSED)) {
            row.setText(outcomeColumn, end == null ? "open" : end.kind().toString());
        }
    }
}
