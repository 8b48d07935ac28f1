package io.tickgrep.sql;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.data.table.Table;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.Span;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Value;
import java.math.BigDecimal;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

    Input in(String zoneName) {
        return new Input(fields, rows, ZoneId.of(zoneName));
    }

    QueryPlan plan(String query) {
        return Query.parse(query, "query.sql").plan(fields, zone);
    }

    /** The result rows, with commas between their cells. */
    List<String> run(String query) {
        Collected results = new Collected();
        run(plan(query), results);
        return results.rows;
    }

    void run(QueryPlan plan, Findings findings) {
        Map<String, List<List<String>>> partitions = new TreeMap<>();
        for (List<String> row : rows) {
            String key = String.join(",", cells(row, plan.partitionFields()).spell());
            partitions.computeIfAbsent(key, unseen -> new ArrayList<>()).add(row);
        }
        RowMatcher matcher = plan.newMatcher();
        for (List<List<String>> partition : partitions.values()) {
            Table unordered = table(plan, partition);
            List<List<String>> ordered = IntStream.range(0, partition.size())
                    .boxed()
                    .sorted(order(plan, unordered))
                    .map(partition::get)
                    .toList();
            matcher.match(table(plan, ordered), findings);
        }
    }

    private static Comparator<Integer> order(QueryPlan plan, Table table) {
        Comparator<Integer> order = (left, right) -> 0;
        for (SortKey key : plan.order()) {
            Comparator<Integer> ascending = table.column(key.column())::compare;
            order = order.thenComparing(key.descending() ? ascending.reversed() : ascending);
        }
        return order;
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
    static final class Collected implements Findings {
        final List<String> rows = new ArrayList<>();
        final List<Integer> seen = new ArrayList<>();
        final List<String> spans = new ArrayList<>();

        @Override
        public void row(Row result) {
            rows.add(String.join(",", result.spell()));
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
