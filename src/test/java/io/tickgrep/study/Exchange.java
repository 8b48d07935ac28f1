package io.tickgrep.study;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.find.series.Amount;
import io.tickgrep.sql.plan.ChoiceTexts;
import io.tickgrep.study.TradeRules.Distance;
import io.tickgrep.study.TradeRules.Unit;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Daily bars to trade on.
 *
 * @param moves by symbol and day: the open, high, low and close, each over the close before
 * @param planted the return that is added, over five days, after each V
 */
record Exchange(double[][][] moves, double planted) {
    static final long DAY = Duration.ofDays(1).toNanos();

    private static final int STEPS_IN_DAY = 4;
    private static final double DAILY_MOVE = 0.015;

    /** Walks that share half their variance with a market. The first step of each day is taken overnight. */
    static Exchange ofWalks(long seed, int symbols, int days, IntToDoubleFunction driftOfDay) {
        RandomGenerator random = new SplittableRandom(seed);
        double[][][] moves = new double[symbols][days][];
        for (int day = 0; day < days; day++) {
            double[] common = new double[STEPS_IN_DAY];
            Arrays.setAll(common, step -> random.nextGaussian());
            for (double[][] symbol : moves) {
                double[] bar = {0, 0, Double.MAX_VALUE, 1};
                for (int step = 0; step < STEPS_IN_DAY; step++) {
                    double move = (common[step] + random.nextGaussian()) * DAILY_MOVE / Math.sqrt(2 * STEPS_IN_DAY);
                    bar[3] *= 1 + move + driftOfDay.applyAsDouble(day) / STEPS_IN_DAY;
                    bar[0] = step == 0 ? bar[3] : bar[0];
                    bar[1] = Math.max(bar[1], bar[3]);
                    bar[2] = Math.min(bar[2], bar[3]);
                }
                symbol[day] = bar;
            }
        }
        return new Exchange(moves, 0);
    }

    /** Yahoo's files, of those stocks that have all the days. */
    static Exchange read(Path folder) throws IOException {
        List<double[][]> symbols = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                List<double[]> bars = Files.readAllLines(file).stream()
                        .skip(1)
                        .filter(line -> !line.contains("null"))
                        .map(line -> Arrays.stream(line.split(","), 1, 5)
                                .mapToDouble(Double::parseDouble)
                                .toArray())
                        .toList();
                double[][] moves = new double[bars.size() - 1][];
                Arrays.setAll(
                        moves,
                        day -> Arrays.stream(bars.get(day + 1))
                                .map(price -> price / bars.get(day)[3])
                                .toArray());
                symbols.add(moves);
            }
        }
        int days = symbols.stream().mapToInt(moves -> moves.length).max().orElseThrow();
        return new Exchange(
                symbols.stream().filter(moves -> moves.length == days).toArray(double[][][]::new), 0);
    }

    /** All symbols in one order, so that they still move together. */
    Exchange shuffled(long seed) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, moves[0].length).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        return new Exchange(
                Arrays.stream(moves)
                        .map(symbol -> order.stream().map(day -> symbol[day]).toArray(double[][]::new))
                        .toArray(double[][][]::new),
                planted);
    }

    Exchange planting(double rise) {
        return new Exchange(moves, rise);
    }

    /** Sizes are shares of the entry, and 0 is none. */
    static TradeRules rules(double stop, double target, int hold) {
        return new TradeRules(
                0,
                stop == 0 ? null : new Distance(BigDecimal.valueOf(stop), Unit.ENTRY),
                target == 0 ? null : new Distance(BigDecimal.valueOf(target), Unit.ENTRY),
                hold == 0 ? null : Horizon.ofTicks(hold),
                Amount.of(new BigDecimal("0.001"), true));
    }

    /**
     * Buys each V, and sells each 10-day low short. Each has a target 4% away and a stop 8% away as its own.
     *
     * @param splitDay the first of the second group, or 0 for no groups
     */
    Statistics study(Study asked, int splitDay) {
        String group = splitDay == 0 ? null : "ts >= '" + LocalDate.ofEpochDay(splitDay) + "'";
        Study study = asked.after(new Choice(new ChoiceTexts(null, null, group), Recent.ALL, FieldType.TIME));
        Statistics statistics = new Statistics(study);
        Eras eras = new Eras(study.choice());
        for (double[][] symbol : moves) {
            Follower follower = new Follower(statistics, eras);
            double[] closes = new double[symbol.length];
            int lastV = -6;
            for (int day = 0; day < symbol.length; day++) {
                double before = (day == 0 ? 100 : closes[day - 1]) * (day - lastV <= 5 ? 1 + planted / 5 : 1);
                closes[day] = before * symbol[day][3];
                follower.add(bar(day, before, symbol[day]));
                for (Market.Rule rule : Market.Rule.values()) {
                    if (rule.matches(closes, day)) {
                        int side = rule == Market.Rule.V_SHAPE ? 1 : -1;
                        lastV = side > 0 ? day : lastV;
                        Row cell = new Row(1);
                        cell.set(0, Tag.BOOLEAN, day >= splitDay ? 1 : 0);
                        follower.follow(
                                new Kind(rule.name(), side > 0 ? "bullish" : "bearish").in(group == null ? null : cell),
                                study.withTargets()
                                        ? Market.levels(
                                                closes[day] * (1 + 0.04 * side), closes[day] * (1 - 0.08 * side))
                                        : null,
                                new ForwardReturns(study));
                    }
                }
            }
            follower.end();
        }
        return statistics;
    }

    static Tick bar(int day, double before, double[] move) {
        Bar bar = new Bar(price(before * move[0]), price(before * move[1]), price(before * move[2]));
        return new Tick("A", day * DAY, Tag.DATE, price(before * move[3]), bar, null, day, 0, false);
    }

    private static Decimal price(double price) {
        return new Decimal(Math.round(price * 1e4), (byte) 4);
    }
}
