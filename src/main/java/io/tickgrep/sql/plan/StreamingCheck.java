package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.sql.grammar.SqlParser.AnchorContext;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.OrderByContext;
import io.tickgrep.sql.grammar.SqlParser.RecognitionContext;
import io.tickgrep.sql.grammar.SqlParser.SelectContext;
import io.tickgrep.sql.prepare.FrameEdge;
import io.tickgrep.sql.syntax.QueryText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Notes, while a query is compiled, what it needs of the order and the end of its rows. */
final class StreamingCheck {
    /** An ORDER BY, and the field that it begins with, if that is a time and rises. */
    private record Order(OrderByContext written, @Nullable Field time) {}

    private record Obstacle(ParserRuleContext where, String reason) {}

    private final List<Order> windowOrders = new ArrayList<>();
    private final List<Obstacle> obstacles = new ArrayList<>();
    private @Nullable Field position;
    private @Nullable Field time;
    private boolean needsWholeTimes;

    /** Takes the field that numbers the rows of a file with no times. */
    void numberRowsBy(Field field) {
        position = field;
    }

    /** Whether a key rises with the rows' time, as their day does. It is known once the match is compiled. */
    boolean isPeriod(Attribute key) {
        return isTime(key.clock);
    }

    IntPredicate periods(List<Attribute> keys) {
        return key -> isPeriod(keys.get(key));
    }

    private boolean isTime(@Nullable Field field) {
        return field != null && field.equals(time);
    }

    /** {@code first} is the field that the order begins with, if it is one. */
    void orderMatch(OrderByContext written, @Nullable Field first) {
        time = risingTime(written, first);
        if (time == null) {
            obstacles.add(new Obstacle(
                    written,
                    "a feed comes in order of time, so ORDER BY must begin with a column of"
                            + " times, such as ts, and have no DESC"));
        }
    }

    void orderWindow(OrderByContext written, @Nullable Field first) {
        windowOrders.add(new Order(written, risingTime(written, first)));
    }

    private @Nullable Field risingTime(OrderByContext written, @Nullable Field first) {
        needsWholeTimes |= written.sortItem().size() > 1;
        boolean isTime = first != null && (first.type() == FieldType.TIME || first.equals(position));
        return isTime && written.sortItem(0).DESC() == null ? first : null;
    }

    void endFrame(CallContext call, FrameEdge end, boolean isOrdered) {
        needsWholeTimes |= end.byValue();
        boolean needsAll = end.isUnbounded() || (end.byValue() && !isOrdered);
        if (needsAll || end.direction() > 0) {
            obstacles.add(
                    new Obstacle(
                            call,
                            needsAll
                                    ? "this window needs the last row of its partition, and a feed has none. Give it an ORDER BY and a frame"
                                            + " that ends at the current row, such as ROWS 99 PRECEDING"
                                    : "on a feed a window can only look back. To read a later row, use NEXT in DEFINE or MEASURES"));
        }
    }

    /** @param keepsResultOrder whether one partition of a table ends before the next begins */
    Streaming finish(QueryText source, RecognitionContext clause, SelectContext outermost, boolean keepsResultOrder) {
        windowOrders.stream()
                .filter(order -> !isTime(order.time))
                .forEach(order -> obstacles.add(new Obstacle(
                        order.written,
                        "a feed comes in order of time, so a window"
                                + " and MATCH_RECOGNIZE must both ORDER BY the same column of times, with no DESC")));
        boolean takesPieces = obstacles.isEmpty() && keepsResultOrder;
        Trees.descendants(clause, AnchorContext.class)
                .filter(anchor -> anchor.getText().equals("$"))
                .forEach(anchor ->
                        obstacles.add(new Obstacle(anchor, "$ needs the end of the data, and a feed has none")));
        Stream.concat(
                        Stream.<@Nullable ParserRuleContext>of(outermost.orderBy(), outermost.limit()),
                        outermost.offset().stream())
                .flatMap(Stream::ofNullable)
                .forEach(ranking -> obstacles.add(new Obstacle(
                        ranking,
                        "to sort or limit the results needs the last"
                                + " match, and a feed has none. To stop after a few, pipe them to head")));
        return new Streaming(
                obstacles.stream()
                        .findFirst()
                        .map(first -> source.mistake(first.where, "this cannot go with --follow: " + first.reason)
                                .getMessage())
                        .orElse(null),
                takesPieces,
                needsWholeTimes);
    }
}
