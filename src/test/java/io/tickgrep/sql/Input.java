package io.tickgrep.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.Span;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Value;
import java.math.BigDecimal;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A small CSV text that queries run on, standing in for the reader and the job. */
record Input(List<Field> fields, List<List<String>> rows, ZoneId zone) {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d.*");

    /** A column's type is that of its first cell that is not empty. A column called time is also ts. */
    static Input of(String csv) {
        List<List<String>> lines =
                csv.lines().map(line -> List.of(line.split(",", -1))).toList();
        List<List<String>> rows = lines.subList(1, lines.size());
        List<Field> fields = new ArrayList<>();
        for (String name : lines.get(0)) {
            int index = fields.size();
            String sample = rows.stream()
                    .map(row -> row.get(index))
                    .filter(cell -> !cell.isEmpty())
                    .findFirst()
                    .orElse("0");
            fields.add(new Field(name, name.equals("time") ? List.of("ts") : List.of(), typeOf(sample), true));
        }
        return new Input(fields, rows, ZoneOffset.UTC);
    }

    /**
     * A symbol for each series (ACME, ACME1 and so on), with the columns symbol, time (a second apart), n (from 1) and
     * price. A dash is NULL.
     */
    static Input ofPrices(String... series) {
        List<List<String>> rows = new ArrayList<>();
        for (int symbol = 0; symbol < series.length; symbol++) {
            String[] prices = series[symbol].split(" ");
            for (int index = 0; index < prices.length; index++) {
                String time = "2024-03-04 " + LocalTime.of(9, 0).plusSeconds(index);
                String price = prices[index].equals("-") ? "" : prices[index];
                rows.add(List.of(symbol == 0 ? "ACME" : "ACME" + symbol, time, "" + (index + 1), price));
            }
        }
        return new Input(of("symbol,time,n,price\nACME,2024-03-04,1,1").fields(), rows, ZoneOffset.UTC);
    }

    /** A long table of ACME's times and prices, with a tick a second. */
    static Table series(int rows, IntUnaryOperator price) {
        Row key = new Row(1);
        key.setText(0, "ACME");
        Table table = new Table(key, 2);
        Row tick = new Row(2);
        for (int row = 0; row < rows; row++) {
            tick.set(0, Tag.LOCAL_TIME, row * 1_000_000_000L);
            tick.setInteger(1, price.applyAsInt(row));
            table.add(tick);
        }
        return table;
    }

    Input in(String zoneName) {
        return new Input(fields, rows, ZoneId.of(zoneName));
    }

    QueryPlan plan(String query) {
        return Query.parse(query, "query.sql").plan(fields, zone);
    }

    /** The result rows, with commas between their cells. A query that can take its rows in pieces is run that way too. */
    List<String> run(String query) {
        QueryPlan plan = plan(query);
        Collected results = new Collected();
        run(plan, results);
        if (plan.streaming().feedObstacle() == null || plan.streaming().takesPieces()) {
            Random random = new Random(query.hashCode());
            for (int mostRows : List.of(1, 40)) {
                List<String> inPieces = runInPieces(plan, mostRows, random);
                if (plan.streaming().takesPieces()) {
                    assertThat(inPieces)
                            .as("in pieces of %d: %s", mostRows, query)
                            .isEqualTo(results.rows);
                } else {
                    assertThat(inPieces).as("on a feed: %s", query).containsExactlyInAnyOrderElementsOf(results.rows);
                }
            }
        }
        return results.rows;
    }

    /** After a random one of each table's pieces, a new matcher goes on from what the first has stored. */
    List<String> runInPieces(QueryPlan plan, int mostRows, Random random) {
        Collected results = new Collected();
        RowMatcher first = plan.newMatcher();
        RowMatcher second = plan.newMatcher();
        for (Table table : tables(plan)) {
            RunningQuery running = first.start();
            int restoredAt = random.nextInt(table.size());
            for (int from = 0, to; from < table.size(); from = to) {
                to = plan.endOfPiece(table, from + 1 + random.nextInt(mostRows));
                running.add(table.piece(from, to), results);
                if (from <= restoredAt && restoredAt < to) {
                    byte[] stored = StateWriter.bytesOf(running::write);
                    running = second.start();
                    running.read(new StateReader("", stored));
                }
            }
            running.end(results);
        }
        return results.rows;
    }

    void run(QueryPlan plan, Findings findings) {
        RowMatcher matcher = plan.newMatcher();
        tables(plan).forEach(table -> matcher.match(table, findings));
    }

    List<Table> tables(QueryPlan plan) {
        Map<String, List<List<String>>> partitions = new TreeMap<>();
        for (List<String> row : rows) {
            String key = String.join(",", cells(row, plan.partitionFields()).spell());
            partitions.computeIfAbsent(key, unseen -> new ArrayList<>()).add(row);
        }
        List<Table> tables = new ArrayList<>();
        for (List<List<String>> partition : partitions.values()) {
            Table unordered = table(plan, partition);
            List<List<String>> ordered = IntStream.range(0, partition.size())
                    .boxed()
                    .sorted((left, right) -> unordered.compare(plan.order(), left, right))
                    .map(partition::get)
                    .toList();
            tables.add(table(plan, ordered));
        }
        return tables;
    }

    private Table table(QueryPlan plan, List<List<String>> partition) {
        Table table = new Table(
                cells(partition.get(0), plan.partitionFields()),
                plan.rowFields().size());
        partition.forEach(row -> table.add(cells(row, plan.rowFields())));
        return table;
    }

    Row cells(List<String> line, List<FieldUse> uses) {
        Row row = new Row(uses.size());
        for (int index = 0; index < uses.size(); index++) {
            Field field = uses.get(index).field();
            String cell = line.get(fields.indexOf(field));
            if (cell.isEmpty()) {
                row.setNull(index);
            } else if (field.type() == FieldType.TEXT || typeOf(cell) == FieldType.TEXT) {
                row.setText(index, cell);
            } else if (field.type() == FieldType.NUMBER) {
                row.setDecimal(index, new BigDecimal(cell));
            } else {
                Times.parse(new Value().setText(cell), new Value()).copyTo(row, index);
            }
        }
        return row;
    }

    private static FieldType typeOf(String cell) {
        if (NUMBER.matcher(cell).matches()) {
            return FieldType.NUMBER;
        }
        return TIME.matcher(cell).matches() ? FieldType.TIME : FieldType.TEXT;
    }

    /** Keeps the rows, and each span as its bounds and key points. */
    static final class Collected implements Findings, Results {
        final List<String> rows = new ArrayList<>();
        final List<Integer> seen = new ArrayList<>();
        final List<String> spans = new ArrayList<>();

        @Override
        public void row(Row result) {
            rows.add(String.join(",", result.spell()));
        }

        @Override
        public void end(boolean isMatch, long knownAt) {
            seen.add((int) knownAt);
        }

        @Override
        public void match(Span span) {
            seen.add(span.lastRowSeen());
            spans.add(span.firstRow() + ".." + span.lastRow() + " "
                    + span.keyPoints().stream()
                            .map(point -> point.label() + point.row())
                            .toList());
        }
    }
}
