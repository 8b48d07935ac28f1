package io.tickgrep.find.columns;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.Row;
import io.tickgrep.sql.plan.ResultColumn;
import io.tickgrep.sql.plan.SqlType;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The columns of a result: the symbol, the times and then the prices of the key points, and the measures.
 *
 * @param comesInOrder whether matches are decided in the order of their starts
 * @param endsWithKnownTime whether the matches are of bars, so that the last column says when each was known
 */
public record ResultLayout(List<String> points, List<Measure> measures, boolean comesInOrder, boolean endsWithKnownTime)
        implements Serializable {
    /** The columns that all patterns share. */
    public static final ResultLayout COMMON = new ResultLayout(
            List.of(),
            List.of(
                    Measure.PATTERN,
                    Measure.DIRECTION,
                    Measure.STATUS,
                    Measure.START_TIME,
                    Measure.CONFIRMED_TIME,
                    Measure.CONFIRMED_PRICE,
                    Measure.TRIGGER_PRICE,
                    Measure.TARGET_PRICE,
                    Measure.STOP_PRICE,
                    Measure.DISTANCE_PCT),
            false);

    /** Events stay in the order in which they happened. */
    public static final ResultLayout EVENTS = new ResultLayout(List.of(), COMMON.measures, true)
            .with(List.of(Measure.EVENT, Measure.EVENT_TIME, Measure.EVENT_PRICE));

    public ResultLayout(List<String> points, List<Measure> measures, boolean comesInOrder) {
        this(points, measures, comesInOrder, false);
    }

    public ResultLayout withKnownTime() {
        return new ResultLayout(points, measures, comesInOrder, true);
    }

    /** For JSON Lines, which can hold the key points of any pattern in one value. */
    public ResultLayout withNestedPoints() {
        return measures.contains(Measure.PATTERN) ? with(List.of(Measure.POINTS)) : this;
    }

    /** With those of the outcome's columns whose names no later column has. */
    public ResultLayout withOutcomes(List<String> later) {
        List<Measure> others = measures.stream()
                .filter(measure -> !Outcomes.MEASURES.contains(measure))
                .toList();
        return new ResultLayout(points, others, comesInOrder, endsWithKnownTime)
                .with(Outcomes.MEASURES.stream()
                        .filter(measure -> !later.contains(measure.column()))
                        .toList());
    }

    public boolean hasOutcomes() {
        return measures.stream().anyMatch(Outcomes.MEASURES::contains);
    }

    private ResultLayout with(List<Measure> more) {
        return new ResultLayout(
                points, Stream.concat(measures.stream(), more.stream()).toList(), comesInOrder, endsWithKnownTime);
    }

    public List<String> columns() {
        return columnsWith(List.of());
    }

    /** With more columns after the measures, such as the forward returns. */
    public List<String> columnsWith(List<String> more) {
        List<String> columns = new ArrayList<>(
                typedColumns(FieldType.TIME).stream().map(ResultColumn::name).toList());
        columns.addAll(columns.size() - trailing(), more);
        return columns;
    }

    /** How many columns come after those that are added. */
    public int trailing() {
        return endsWithKnownTime ? 1 : 0;
    }

    public List<ResultColumn> typedColumns(FieldType time) {
        List<ResultColumn> columns = new ArrayList<>();
        Consumer<Measure> add =
                measure -> columns.add(new ResultColumn(measure.column(), SqlType.of(measure.type(time))));
        add.accept(Measure.SYMBOL);
        points.forEach(point -> columns.add(new ResultColumn(point + "_time", SqlType.of(time))));
        points.forEach(point -> columns.add(new ResultColumn(point + "_price", SqlType.NUMBER)));
        measures.forEach(add);
        if (endsWithKnownTime) {
            add.accept(Measure.KNOWN_TIME);
        }
        return columns;
    }

    /** Fills a cell for each column. A wider row has room for more after the measures. */
    public void fill(Match match, Row result) {
        Measure.SYMBOL.write(match, result, 0);
        int count = points.size();
        for (int index = 0; index < count; index++) {
            Tick point = match.point(points.get(index));
            Measure.writeTime(point, result, 1 + index);
            Measure.writePrice(point, result, 1 + count + index);
        }
        for (int index = 0; index < measures.size(); index++) {
            measures.get(index).write(match, result, 1 + 2 * count + index);
        }
        if (endsWithKnownTime) {
            Measure.KNOWN_TIME.write(match, result, result.width() - 1);
        }
    }
}
