package io.tickgrep.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tickgrep.Tick;
import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.data.table.Row;
import io.tickgrep.find.choose.Choice;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FollowerTest {
    private static final Kind KIND = new Kind("shape", "bullish");
    private static final Instant FIRST = Instant.parse("2024-03-01T00:00:00Z");

    /** A tick is its minute and its price, and a bar is a break. The match is known at minute 0. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            ticks;                                2;      0:100 1:101 9:110 10:120;          10.0000
            the last price by then;               PT5M;   0:100 4:101 6:110;                 1.0000
            the last of those at that time;       PT5M;   0:100 5:101 5:102 6:110;           2.0000
            the data ends at that time;           PT5M;   0:100 5:101;                       1.0000
            no trade by then;                     PT5M;   0:100 20:110;                      0.0000
            the data ends first;                  PT5M;   0:100 4:101;                       ''
            the ticks end first;                  2;      0:100 4:101;                       ''
            a break comes first;                  2;      0:100 1:101 | 2:25 3:26;           ''
            a break comes before the time;        PT5M;   0:100 1:101 | 2:25 9:26;           ''
            a break comes after;                  1;      0:100 1:101 | 2:25;                1.0000
            trading stops first;                  PT30M;  0:100 10:101 1000:110 1001:111;    ''
            ticks go on through a night;          2;      0:100 10:101 1000:110;             10.0000
            so does a day;                        PT24H;  0:100 10:101 1000:110 1500:120;    10.0000
            a day that ends in a weekend;         PT48H;  0:100 1440:101 5760:110;           1.0000
            bars of four hours are no pause;      PT8H;   -240:99 0:100 240:101 480:102 720:103;     2.0000
            daily bars have no half hours;        PT30M;  0:100 1440:101 2880:102;           ''
            a rise from below zero;               1;      0:-20 1:-10;                       50.0000
            no return from zero;                  1;      0:0 1:5;                           ''
            """)
    void findsTheReturn(String name, String horizon, String ticks, String expected) {
        Study study = study(horizon(horizon));
        ForwardReturns forward = new ForwardReturns(study);
        Follower follower = follower(new Statistics(study));
        List<Tick> series = ticks(ticks);

        for (Tick tick : series) {
            follower.add(tick);
            if (tick.time().equals(FIRST)) {
                follower.follow(KIND, null, forward);
            }
        }
        follower.end();

        Row result = new Row(1);
        forward.writeTo(result, 0);
        assertThat(forward.isSettled()).isTrue();
        assertThat(result.spell(0)).isEqualTo(expected);
    }

    @Test
    void theBaseIsWeightedAsTheMatchesAre() {
        Statistics statistics = new Statistics(study(Horizon.ofTicks(1)));

        follow(statistics, ticks("0:100 1:110 2:110 3:132 4:132"), List.of(0, 1, 2));
        follow(statistics, ticks("0:100 1:90 2:90"), List.of(1));
        follow(statistics, ticks("0:1 1:5000"), List.of());

        // The symbols' bases are 7.5% and -5%. The ticker that was used again has no match, and so no weight.
        assertThat(statistics.edges().get(0).toRow().spell())
                .containsExactly(
                        "shape", "bullish", "1", "4", "7.5000", "5.0000", "50.0000", "4.3750", "3.1250", "", "", "",
                        "");
    }

    @Test
    void agreesWithAPlainLoop() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            List<Tick> ticks = walk(random, 600);
            List<Integer> matches =
                    random.ints(80, 0, ticks.size()).sorted().boxed().toList();
            Horizon horizon = horizon(seed % 2 == 0 ? "" + (1 + seed) : "PT" + seed + "M");
            Statistics statistics = new Statistics(study(horizon));

            follow(statistics, ticks, matches);

            double[] returns = plainReturns(ticks, matches.stream().mapToInt(at -> at), horizon);
            double[] all = plainReturns(ticks, IntStream.range(0, ticks.size()), horizon);
            Edge edge = statistics.edges().get(0);
            assertThat(edge.count()).isEqualTo(returns.length);
            assertThat(edge.mean()).isCloseTo(Arrays.stream(returns).average().orElseThrow(), within(1e-12));
            assertThat(edge.base()).isCloseTo(Arrays.stream(all).average().orElseThrow(), within(1e-12));
            assertThat(edge.median()).isCloseTo(median(returns), within(1e-6));
            assertThat(statistics.describe()).noneMatch(line -> line.contains("estimate"));
        }
    }

    @Test
    void manyMatchesTakeLittleRoomAndGiveAnEstimatedMedian() {
        List<Tick> ticks = walk(new Random(1), 50_000);
        Horizon horizon = Horizon.ofTicks(30);
        Statistics statistics = new Statistics(study(horizon));

        follow(statistics, ticks, IntStream.range(0, ticks.size()).boxed().toList());

        assertThat(SerializationUtils.serialize(statistics).length).isLessThan(150_000);
        assertThat(statistics.describe()).anyMatch(line -> line.contains("the median is an estimate"));
        assertThat(statistics.edges().get(0).median())
                .isCloseTo(median(plainReturns(ticks, IntStream.range(0, ticks.size()), horizon)), within(2e-6));
    }

    @Test
    void countsHowOftenTheTargetCameBeforeTheStop() {
        Statistics statistics = new Statistics(study(Horizon.ofTicks(1)));
        // The last two reach neither.
        for (String after : List.of("1:105 2:110 3:80", "1:112", "1:95 2:120", "1:100 2:111", "1:104", "1:99 | 2:50")) {
            Follower follower = follower(statistics);
            List<Tick> ticks = ticks("0:100 " + after);
            follower.add(ticks.get(0));
            follower.follow(KIND, Market.levels(110, 95), new ForwardReturns(statistics.study()));
            ticks.stream().skip(1).forEach(follower::add);
            follower.end();
        }

        assertThat(statistics.edges().get(0).targetFirst()).isEqualTo(0.75);
    }

    private static Follower follower(Statistics statistics) {
        return new Follower(statistics, new Eras(Choice.ALL));
    }

    private static Study study(Horizon horizon) {
        return new Study(List.of(horizon), true, false, false);
    }

    private static Horizon horizon(String text) {
        return text.startsWith("P")
                ? Horizon.ofTime(text, TimeSpan.of(Duration.parse(text)))
                : Horizon.ofTicks(Long.parseLong(text));
    }

    private static List<Tick> ticks(String text) {
        List<Tick> ticks = new ArrayList<>();
        int segment = 0;
        for (String word : text.split(" ")) {
            if (word.equals("|")) {
                segment++;
            } else {
                String[] parts = word.split(":");
                ticks.add(tick(Long.parseLong(parts[0]), new BigDecimal(parts[1]), segment));
            }
        }
        return ticks;
    }

    private static Tick tick(long minute, BigDecimal price, int segment) {
        return Tick.of("A", FIRST.plus(Duration.ofMinutes(minute)), price).withSegment(segment);
    }

    /** With equal times and breaks, and no pause. */
    private static List<Tick> walk(Random random, int size) {
        List<Tick> ticks = new ArrayList<>();
        long minute = 0;
        long cents = 10_000_000;
        int segment = 0;
        while (ticks.size() < size) {
            minute += random.nextInt(4);
            cents += random.nextInt(30_001) - 15_000;
            segment += random.nextInt(200) == 0 ? 1 : 0;
            ticks.add(tick(minute, BigDecimal.valueOf(cents, 2), segment));
        }
        return ticks;
    }

    private static void follow(Statistics statistics, List<Tick> ticks, List<Integer> matches) {
        Follower follower = follower(statistics);
        int next = 0;
        for (int at = 0; at < ticks.size(); at++) {
            follower.add(ticks.get(at));
            for (; next < matches.size() && matches.get(next) == at; next++) {
                follower.follow(KIND, null, new ForwardReturns(statistics.study()));
            }
        }
        follower.end();
    }

    private static double[] plainReturns(List<Tick> ticks, IntStream starts, Horizon horizon) {
        return starts.mapToObj(start -> plainReturn(ticks, start, horizon))
                .filter(Objects::nonNull)
                .mapToDouble(change -> change)
                .sorted()
                .toArray();
    }

    private static Double plainReturn(List<Tick> ticks, int start, Horizon horizon) {
        Tick from = ticks.get(start);
        int end = start + (int) horizon.length();
        if (horizon.timed()) {
            long due = from.epochNanoseconds() + horizon.length();
            end = start;
            while (end + 1 < ticks.size() && ticks.get(end + 1).epochNanoseconds() <= due) {
                end++;
            }
            end = ticks.get(ticks.size() - 1).epochNanoseconds() < due ? ticks.size() : end;
        }
        return end < ticks.size() && ticks.get(end).segment() == from.segment()
                ? ticks.get(end).close().approximate() / from.close().approximate() - 1
                : null;
    }

    private static double median(double[] sorted) {
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
