package io.tickgrep.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tickgrep.Breakout;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.data.table.Row;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.series.Amount;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraderTest {
    /** A bar is open/high/low/close, and | is a break. The first tick is the match. A day has one tick. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            the target;            bullish; 99 100/104/98/103 103/111/102/108;          100,110,target,2,9.7900,1.9580
            the stop;              bullish; 99 100/104/95/103;                          100,95,stop,1,-5.1950,-1.0390
            both in one bar;       bullish; 99 100/112/94/111;                          100,95,stop,1,-5.1950,-1.0390
            a gap past the stop;   bullish; 99 100/101/99/100 90/120/89/115;            100,90,stop,2,-10.1900,-2.0380
            a gap past the target; bullish; 99 100/101/99/100 120/121/80/85;            100,120,target,2,19.7800,3.9560
            sold short;            bearish; 99 100/104/98/103 103/104/90/92;            100,90,target,2,9.8100,1.9620
            both when short;       bearish; 99 100/105/85/86;                           100,105,stop,1,-5.2050,-1.0410
            no direction;          neutral; 99 100/110/99/109;                          100,110,target,1,9.7900,1.9580
            single prices;         bullish; 99 100 104 113;                             100,113,target,2,12.7870,2.5574
            time, of bars;         bullish; 99 100/101/99/100 100/101/99/101 101/103/99/102 1; 100,102,time,3,1.7980,0.3596
            time, of prices;       bullish; 99 100 101 102 103 104;                     100,103,time,3,2.7970,0.5594
            a break;               bullish; 99 100 102 | 51;                            100,102,break,1,1.7980,0.3596
            a break at once;       bullish; 99 | 50 51;                                 ,,break,,,
            the data ends;         bullish; 99 100 98;                                  100,98,open,1,-2.1980,-0.4396
            it ends at once;       bullish; 99;                                         ,,open,,,
            below zero;            bullish; -99 -100 -90;                               -100,-90,target,1,9.8100,1.9620
            an entry of zero;      bullish; 1 0 1;                                      0,,skipped,,,
            """)
    void fillsATrade(String name, String direction, String ticks, String expected) {
        assertThat(trade(Exchange.rules(0.05, 0.1, 3), direction, null, ticks)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0;  100 101/112/100/111;  101,110,target,1,8.9109,1.5000
            0;  100 110/112/100/111;  110,,skipped,,,
            0;  100 94/112/90/111;    94,,skipped,,,
            -1; 100 101/112/100/111;  101,110,stop,1,-8.9109,-1.0000
            """)
    void aShapeHasItsOwnExits(int side, String ticks, String expected) {
        TradeRules rules = new TradeRules(side, null, null, null, Amount.of(BigDecimal.ZERO, false));

        assertThat(trade(rules, "bullish", Market.levels(110, 95), ticks)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            99 100/101/99/101 101/103/99/102 102/109/99/109;  100,102,time,2,1.0000,
            99 100 101 102 103;                               100,102,time,2,1.0000,
            """)
    void aHoldMayBeATime(String ticks, String expected) {
        Horizon twoDays = Horizon.ofTime("2d", TimeSpan.of(Duration.ofDays(2)));
        TradeRules rules = new TradeRules(0, null, null, twoDays, Amount.of(new BigDecimal("0.5"), false));

        assertThat(trade(rules, "bullish", null, ticks)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0.03, 0.06, 0", "0.01, 0.01, 2", "0.1, 0, 0", "0, 0.02, 15", "0, 0, 1"})
    void agreesWithAPlainLoop(double stop, double target, int hold) {
        Study study = study(Exchange.rules(stop, target, hold));
        Statistics statistics = new Statistics(study);
        Follower follower = new Follower(statistics, new Eras(Choice.ALL));
        List<Tick> bars = new ArrayList<>();
        List<ForwardReturns> trades = new ArrayList<>();
        for (double[] move : Exchange.ofWalks(hold, 1, 1500, day -> 0).moves()[0]) {
            int day = bars.size();
            bars.add(
                    Exchange.bar(day, day == 0 ? 100 : bars.get(day - 1).close().approximate(), move)
                            .withSegment(day / 400));
            follower.add(bars.get(day));
            trades.add(new ForwardReturns(study));
            follower.follow(new Kind("any", day % 2 == 0 ? "bullish" : "bearish"), null, trades.get(day));
        }
        follower.end();

        DoubleSummaryStatistics bought = new DoubleSummaryStatistics();
        for (int day = 0; day < bars.size() - 1; day++) {
            if (day % 400 != 399) {
                PlainTrade plain = PlainTrade.of(bars, day + 1, day % 2 == 0 ? 1 : -1, stop, target, hold);
                List<String> cells = cells(trades.get(day));
                assertThat(cells.subList(4, 6)).containsExactly(plain.outcome, Integer.toString(plain.bars));
                assertThat(Double.parseDouble(cells.get(6))).isCloseTo(100 * plain.net, within(0.0001));
                if (day % 2 == 0) {
                    bought.accept(plain.net);
                }
            }
        }
        assertThat(statistics.tradeEdges().get(1).trades()).isEqualTo(bought.getCount());
        assertThat(statistics.tradeEdges().get(1).meanNet()).isCloseTo(bought.getAverage(), within(1e-12));
    }

    @Test
    void holmsMethodAsksMostOfTheStrongestRow() {
        List<Estimate> rows = DoubleStream.of(0.012, 0.016, 0.03, 0.04)
                .mapToObj(luck -> new Estimate(1, 0.1, 2, luck))
                .toList();
        Holm holm = Holm.of(rows.stream());

        assertThat(rows.stream().map(row -> holm.judge(row, 1)))
                .containsExactly(Verdict.WORKED, Verdict.WORKED, Verdict.CHANCE, Verdict.CHANCE);
        assertThat(holm.judge(rows.get(0), -1)).isEqualTo(Verdict.FAILED);
        assertThat(holm.judge(rows.get(0), 0)).isEqualTo(Verdict.ROSE);
    }

    private record PlainTrade(String outcome, int bars, double net) {
        static PlainTrade of(List<Tick> bars, int first, int side, double stop, double target, int hold) {
            double entry = bars.get(first).bar().open().approximate();
            for (int day = first; ; day++) {
                Tick bar = bars.get(day);
                double open = side * (bar.bar().open().approximate() / entry - 1);
                double worst = side * ((side > 0 ? bar.low() : bar.high()).approximate() / entry - 1);
                double best = side * ((side > 0 ? bar.high() : bar.low()).approximate() / entry - 1);
                double gain = side * (bar.close().approximate() / entry - 1);
                String outcome = null;
                if (target > 0 && open >= target) {
                    outcome = "target";
                    gain = open;
                } else if (stop > 0 && worst <= -stop) {
                    outcome = "stop";
                    gain = Math.min(open, -stop);
                } else if (target > 0 && best >= target) {
                    outcome = "target";
                    gain = target;
                } else if (day - first + 1 == hold) {
                    outcome = "time";
                } else if (day == bars.size() - 1 || bars.get(day + 1).segment() != bar.segment()) {
                    outcome = day == bars.size() - 1 ? "open" : "break";
                }
                if (outcome != null) {
                    return new PlainTrade(outcome, day - first + 1, gain - 0.001 * (2 + side * gain));
                }
            }
        }
    }

    /** The cells of the trade, without its times. */
    private static String trade(TradeRules rules, String direction, Breakout levels, String ticks) {
        Study study = study(rules);
        Follower follower = new Follower(new Statistics(study), new Eras(Choice.ALL));
        ForwardReturns forward = new ForwardReturns(study);
        int day = 0;
        int segment = 0;
        for (String word : ticks.split(" +")) {
            if (word.equals("|")) {
                segment++;
                continue;
            }
            List<BigDecimal> prices =
                    Stream.of(word.split("/")).map(BigDecimal::new).toList();
            Instant time = Instant.EPOCH.plus(Duration.ofDays(day));
            Tick tick = prices.size() == 1
                    ? Tick.of("A", time, prices.get(0))
                    : Tick.of("A", time, prices.get(0), prices.get(1), prices.get(2), prices.get(3));
            follower.add(tick.withSegment(segment));
            if (day++ == 0) {
                follower.follow(new Kind("shape", direction), levels, forward);
            }
        }
        follower.end();
        assertThat(forward.isSettled()).isTrue();
        List<String> cells = cells(forward);
        return cells.get(1) + "," + String.join(",", cells.subList(3, 8));
    }

    private static List<String> cells(ForwardReturns forward) {
        Row result = new Row(Trade.COLUMNS.size());
        forward.writeTo(result, 0);
        return result.spell();
    }

    private static Study study(TradeRules rules) {
        return new Study(List.of(), false, false, false).trading(rules);
    }
}
