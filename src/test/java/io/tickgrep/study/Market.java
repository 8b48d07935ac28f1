package io.tickgrep.study;

import io.tickgrep.Breakout;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Tag;
import io.tickgrep.find.choose.Choice;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Daily random walks that move by 1.5% a day.
 *
 * @param shared the part of each day's variance that all symbols have in common
 * @param planted the return that is added, over five days, after each V
 */
record Market(int symbols, int days, double shared, double planted) {
    private static final Study STUDY = new Study(List.of(Horizon.ofTicks(5), Horizon.ofTicks(20)), false, false, true);

    private static final double DAILY_MOVE = 0.015;
    private static final double DAILY_DRIFT = 0.0003;
    private static final int PLANTED_DAYS = 5;

    enum Rule {
        /** Scattered through time. */
        V_SHAPE {
            @Override
            boolean matches(double[] prices, int day) {
                return day >= 3
                        && prices[day - 3] > prices[day - 2]
                        && prices[day - 2] > prices[day - 1]
                        && prices[day - 1] < prices[day];
            }
        },
        /** In runs, whose returns overlap, and in many symbols at once when the market falls. */
        NEW_LOW {
            @Override
            boolean matches(double[] prices, int day) {
                int earlier = day - 1;
                while (earlier >= Math.max(0, day - 10) && prices[earlier] > prices[day]) {
                    earlier--;
                }
                return earlier < day - 10;
            }
        };

        abstract boolean matches(double[] prices, int day);
    }

    /** For each rule, by name, one for each horizon. */
    List<Edge> edges(long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        double[] common = new double[days];
        for (int day = 0; day < days; day++) {
            common[day] = random.nextGaussian() * Math.sqrt(shared);
        }
        Statistics statistics = new Statistics(STUDY);
        for (int symbol = 0; symbol < symbols; symbol++) {
            walk(common, random, new Follower(statistics, new Eras(Choice.ALL)));
        }
        return statistics.edges();
    }

    private void walk(double[] common, RandomGenerator random, Follower follower) {
        double[] prices = new double[days];
        double price = 100;
        int lastMatch = -PLANTED_DAYS - 1;
        for (int day = 0; day < days; day++) {
            double move = DAILY_MOVE * (common[day] + random.nextGaussian() * Math.sqrt(1 - shared));
            price *= 1 + DAILY_DRIFT + move + (day - lastMatch <= PLANTED_DAYS ? planted / PLANTED_DAYS : 0);
            prices[day] = price;
            Decimal close = new Decimal(Math.round(price * 1e6), (byte) 6);
            follower.add(new Tick("A", day * Duration.ofDays(1).toNanos(), Tag.DATE, close, null, null, day, 0, false));
            for (Rule rule : Rule.values()) {
                if (rule.matches(prices, day)) {
                    follower.follow(new Kind(rule.name(), ""), null, new ForwardReturns(STUDY));
                    lastMatch = rule == Rule.V_SHAPE ? day : lastMatch;
                }
            }
        }
        follower.end();
    }

    static Breakout levels(double target, double stop) {
        return new Breakout(BigDecimal.ZERO, BigDecimal.valueOf(target), BigDecimal.valueOf(stop), List.of(), false);
    }
}
