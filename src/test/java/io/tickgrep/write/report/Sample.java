package io.tickgrep.write.report;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;
import io.tickgrep.study.Statistics;
import io.tickgrep.write.report.Drawing.Spot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A series and its matches. A match's result is the symbol, its first time and its first price. */
record Sample(String symbol, List<Tick> ticks, List<Shape> shapes) {
    static final List<String> COLUMNS = List.of("symbol", "start_time", "start_price");

    private static final Instant FIRST = Instant.parse("2024-03-01T23:00:00Z");

    /** Its key points: a name and a row for each. */
    record Shape(List<String> names, List<Integer> rows) {
        static Shape vee(int start, int bottom, int end) {
            return new Shape(List.of("start", "bottom", "end"), List.of(start, bottom, end));
        }

        int first() {
            return rows.get(0);
        }

        int last() {
            return rows.get(rows.size() - 1);
        }
    }

    /** A tick a second, at prices such as {@code "3 2.50"}. */
    static Sample of(String symbol, String prices, Shape... shapes) {
        return of(symbol, FIRST, Duration.ofSeconds(1), prices, shapes);
    }

    static Sample of(String symbol, Instant first, Duration step, String prices, Shape... shapes) {
        List<Tick> ticks = new ArrayList<>();
        for (String price : prices.split(" ")) {
            Instant time = first.plus(step.multipliedBy(ticks.size()));
            ticks.add(Tick.of(symbol, time, new BigDecimal(price)).withPosition(ticks.size()));
        }
        return new Sample(symbol, ticks, List.of(shapes));
    }

    /** A random walk, seeded by the symbol, with every V in it. */
    static Sample walk(String symbol, int size) {
        Random random = new Random(symbol.hashCode());
        StringBuilder prices = new StringBuilder();
        long cents = 100_000;
        for (int row = 0; row < size; row++) {
            cents += random.nextInt(41) - 20;
            prices.append(BigDecimal.valueOf(cents, 2)).append(' ');
        }
        List<Tick> ticks = of(symbol, prices.toString()).ticks;
        List<Shape> shapes = new ArrayList<>();
        int top = 0;
        for (int row = 1; row < size; row++) {
            int step = ticks.get(row).close().compareTo(ticks.get(row - 1).close());
            if (step > 0 && top < row - 1) {
                shapes.add(Shape.vee(top, row - 1, row));
            }
            top = step < 0 ? top : row;
        }
        return new Sample(symbol, ticks, shapes);
    }

    static List<Sample> walks(int count, int size) {
        return IntStream.range(0, count)
                .mapToObj(index -> walk("S" + index, size))
                .toList();
    }

    static Charts collect(List<Sample> samples) {
        Charts charts = new Charts();
        for (Sample sample : samples) {
            ChartCollector collector = new ChartCollector(charts, sample.symbol, sample.symbol);
            int next = 0;
            for (Tick tick : sample.ticks) {
                collector.add(tick);
                while (next < sample.shapes.size() && sample.shapes.get(next).last() == tick.position()) {
                    collector.add(sample.sighting(sample.shapes.get(next++)));
                }
            }
            collector.end(sample.ticks.size());
        }
        return charts;
    }

    static RunFacts facts(List<Sample> samples) {
        long matches =
                samples.stream().mapToLong(sample -> sample.shapes.size()).sum();
        return new RunFacts(
                "v-shape",
                "tickgrep ticks.csv",
                null,
                List.of("A run"),
                new ReportLayout(COLUMNS, "", false),
                samples.size(),
                matches,
                null);
    }

    static String page(RunFacts facts, Charts charts) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ReportPage.write(out, facts, Statistics.NONE, charts);
        return out.toString(StandardCharsets.UTF_8);
    }

    Sample withShapes(Shape... others) {
        return new Sample(symbol, ticks, List.of(others));
    }

    double move(Shape shape) {
        DoubleSummaryStatistics prices = shape.rows.stream()
                .map(row -> ticks.get(row).close())
                .mapToDouble(Decimal::approximate)
                .summaryStatistics();
        return Sighting.move(prices.getMin(), prices.getMax());
    }

    Sighting sighting(Shape shape) {
        Tick start = ticks.get(shape.first());
        Row result = new Row(COLUMNS.size());
        result.setText(0, symbol);
        result.set(1, start.timeTag(), start.epochNanoseconds());
        result.setDecimal(2, start.price());
        List<Spot> points = IntStream.range(0, shape.rows.size())
                .mapToObj(index -> new Spot(shape.names.get(index), ticks.get(shape.rows.get(index)), ""))
                .toList();
        Drawing drawing = new Drawing("", "", "", "", points, 0, List.of(), List.of(), List.of(), null, List.of());
        long time = ticks.get(shape.last()).epochNanoseconds();
        return new Sighting(shape.first(), shape.last(), shape.last(), time, move(shape), () -> result, () -> drawing);
    }
}
