package io.tickgrep.find.query;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.find.columns.Measure;
import io.tickgrep.find.series.SwingSize;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a query sees in place of the file's rows: bars, swing points, or the swing points of bars. */
public record QueryRows(@Nullable BarSize bars, @Nullable SwingSize swing) implements Serializable {
    /** How far ahead of UTC a tick's time was written. No query can name it. */
    public static final Field OFFSET = field("offset", FieldType.NUMBER);

    /** The columns of a tick or a bar. Times are numbers in a file that has none. */
    public static List<Field> tickFields(FieldType time) {
        return List.of(
                field("symbol", FieldType.TEXT),
                field("ts", time),
                field("open", FieldType.NUMBER),
                field("high", FieldType.NUMBER),
                field("low", FieldType.NUMBER),
                new Field("close", List.of("price"), FieldType.NUMBER, true),
                field("volume", FieldType.NUMBER));
    }

    public List<Field> fields(FieldType time) {
        List<Field> own = swing == null
                ? tickFields(time)
                : List.of(
                        field("symbol", FieldType.TEXT),
                        field("ts", time),
                        field("price", FieldType.NUMBER),
                        field("kind", FieldType.TEXT),
                        field("confirmed_ts", time));
        return bars == null
                ? own
                : Stream.concat(own.stream(), Stream.of(field("known_time", time)))
                        .toList();
    }

    public String noun() {
        return swing == null ? "bar" : "swing point";
    }

    /** Sets a cell for each of the fields. The point is the one that the tick stands for, if it is a swing point. */
    public static Row fill(Row row, List<FieldUse> uses, Tick tick, @Nullable Swing point) {
        Bar bar = tick.bar();
        for (int column = 0; column < uses.size(); column++) {
            switch (uses.get(column).field().name()) {
                case "symbol" -> row.setText(column, tick.symbol());
                case "ts" -> Measure.writeTime(tick, row, column);
                case "open" -> setNumber(row, column, bar == null ? null : bar.open());
                case "high" -> setNumber(row, column, tick.high());
                case "low" -> setNumber(row, column, tick.low());
                case "volume" -> setNumber(row, column, tick.volume());
                case "offset" -> row.setInteger(column, tick.offsetSeconds());
                case "kind" -> row.setText(column, Objects.requireNonNull(point).high() ? "high" : "low");
                case "confirmed_ts" ->
                    Measure.writeTime(Objects.requireNonNull(point).confirmedBy(), row, column);
                case "known_time" -> Measure.writeKnownTime(point == null ? tick : point.confirmedBy(), row, column);
                default -> setNumber(row, column, tick.close());
            }
        }
        return row;
    }

    private static Field field(String name, FieldType type) {
        return new Field(name, List.of(), type, true);
    }

    private static void setNumber(Row row, int column, @Nullable Decimal number) {
        if (number == null) {
            row.setNull(column);
        } else {
            row.set(column, number.scale(), number.digits());
        }
    }
}
