package io.tickgrep.find.choose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.tictactec.ta.lib.Core;
import com.tictactec.ta.lib.MInteger;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.Row;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.pattern.Trial;
import io.tickgrep.find.series.Reading;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.sql.plan.ChoiceTexts;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prices in, the values of --show out. The series is stored and read back after every tick. */
class IndicatorsTest {
    private static final int SIZE = 400;
    private static final Core TA = new Core();
    private static final double[] HIGH = new double[SIZE];
    private static final double[] LOW = new double[SIZE];
    private static final double[] CLOSE = new double[SIZE];
    private static final double[] VOLUME = new double[SIZE];
    private static final List<Tick> BARS = new ArrayList<>();

    static {
        Random random = new Random(1);
        long cents = 10_000;
        for (int day = 0; day < SIZE; day++) {
            cents += random.nextInt(201) - 100;
            // Some bars have no range, which the ATR must count.
            int reach = day % 7 == 0 ? 1 : 80;
            BigDecimal close = BigDecimal.valueOf(cents, 2);
            BigDecimal high = BigDecimal.valueOf(cents + random.nextInt(reach), 2);
            BigDecimal low = BigDecimal.valueOf(cents - random.nextInt(reach), 2);
            HIGH[day] = high.doubleValue();
            LOW[day] = low.doubleValue();
            CLOSE[day] = close.doubleValue();
            VOLUME[day] = 1 + random.nextInt(1_000_000);
            BARS.add(Tick.of("ACME", Instant.ofEpochSecond(86_400L * day), close, high, low, close)
                    .withVolume(BigDecimal.valueOf(VOLUME[day])));
        }
    }

    private interface Reference {
        void run(MInteger first, MInteger count, double[] values);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 14, 200})
    void haveTheValuesAndTheWarmUpOfTaLib(int length) {
        int end = SIZE - 1;
        assertSame("sma(" + length + ")", (first, count, out) -> TA.sma(0, end, CLOSE, length, first, count, out));
        assertSame(
                "sma(volume, " + length + ")",
                (first, count, out) -> TA.sma(0, end, VOLUME, length, first, count, out));
        assertSame("ema(" + length + ")", (first, count, out) -> TA.ema(0, end, CLOSE, length, first, count, out));
        assertSame("rsi(" + length + ")", (first, count, out) -> TA.rsi(0, end, CLOSE, length, first, count, out));
        assertSame(
                "stdev(" + length + ")", (first, count, out) -> TA.stdDev(0, end, CLOSE, length, 1, first, count, out));
        assertSame(
                "highest(high, " + length + ")",
                (first, count, out) -> TA.max(0, end, HIGH, length, first, count, out));
        assertSame("lowest(" + length + ")", (first, count, out) -> TA.min(0, end, CLOSE, length, first, count, out));
        assertSame(
                "change_pct(" + length + ")", (first, count, out) -> TA.roc(0, end, CLOSE, length, first, count, out));
        assertSame(
                "close - prev(" + length + ")",
                (first, count, out) -> TA.mom(0, end, CLOSE, length, first, count, out));
        assertSame(
                "atr(" + length + ")",
                (first, count, out) -> TA.atr(0, end, HIGH, LOW, CLOSE, length, first, count, out));
        assertSame(
                "2 * ema(%d) - ema(ema(%d), %d)".formatted(length, length, length),
                (first, count, out) -> TA.dema(0, end, CLOSE, length, first, count, out));
    }

    @ParameterizedTest
    @CsvSource({"12, 26, 9", "3, 10, 16", "26, 12, 2"})
    void macdIsThatOfTaLib(int fast, int slow, int length) {
        assertSame(
                "macd_signal(%d, %d, %d)".formatted(fast, slow, length),
                (first, count, out) -> TA.macd(
                        0, SIZE - 1, CLOSE, fast, slow, length, first, count, new double[SIZE], out, new double[SIZE]));
        assertSame(
                "if(macd_signal(%d, %d, %d) is null, null, macd(close, %d, %d))"
                        .formatted(fast, slow, length, fast, slow),
                (first, count, out) -> TA.macd(
                        0, SIZE - 1, CLOSE, fast, slow, length, first, count, out, new double[SIZE], new double[SIZE]));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            sma(2)                     ; 1 2 4 | 10 20                ; - 1.5 3 - 15
            prev(close)                ; 1.50 2 3                     ; - 1.50 2
            prev(prev(1), 2)           ; 1 2 3 4                      ; - - - 1
            change_pct()               ; -4 -2 0 1                    ; - 50 100 -
            rsi(2)                     ; 5 5 5 6                      ; - - 50 100
            stdev(2)                   ; 1000000000.0001 1000000000.0001 ; - 0
            sma(2)                     ; 1e15 0.1 0.2 0.3             ; - 500000000000000 0.15 0.25
            sma(nullif(close, 3), 2)   ; 1 2 3 4 5                    ; - 1.5 - - 4.5
            crosses_above(close, 2)    ; 3 1 3 3 2 3                  ; - false true false false true
            crosses_below(close, sma(2)) ; 1 2 3 1 1                  ; - - false true false
            close > sma(3) or close < ema(3) ; 17.280000686645508 17.280000686645508 17.280000686645508 ; - - false
            close = highest(2)         ; 1 17.280000686645508 17.280000686645507 ; - true false
            """)
    void pricesGiveValues(String expression, String prices, String values) {
        assertThat(values(expression, Trial.ticks(prices))).containsExactly(values.split(" +"));
    }

    @Test
    void relativeVolumeLeavesOutItsOwn() {
        assertThat(values("rvol(2)", trades("10:00Z 1 10", "10:01Z 1 30", "10:02Z 1 50", "10:03Z 1 10")))
                .containsExactly("-", "-", "2.5", "0.25");
    }

    @Test
    void vwapStartsAgainWithEachDayOfTrading() {
        List<Tick> trades = trades("16:00Z 10 1", "23:00Z 20 3", "23:30Z 99 0", "23:59-02:00 30 4");

        assertThat(values("vwap()", trades)).containsExactly("10", "17.5", "17.5", "30");
        assertThat(values("vwap()", trades, Session.allDay(ZoneId.of("America/New_York"))))
                .containsExactly("10", "17.5", "17.5", "23.75");
        assertThat(values(
                        "vwap()",
                        trades,
                        Session.between(
                                Duration.ofHours(18).toNanos(),
                                Duration.ofHours(17).toNanos(),
                                null)))
                .containsExactly("10", "20", "20", "25.71428571429");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            sma(close)         ; SMA is written as in sma(20)
            sma(0)             ; from 1 to the limit of 100,000
            sma(2.5)           ; whole number
            atr(close, 14)     ; atr(14)
            rsi                ; the indicator is written as in rsi(14)
            sma(symbol, 2)     ; a number is needed
            sma(clse, 2)       ; did you mean "close"
            smaa(2)            ; did you mean SMA
            avg(close)         ; use an indicator
            sma(next(close), 2) ; cannot go inside an indicator
            close as a, open as a ; column "a" already
            """)
    void aMistakeIsNamed(String expression, String message) {
        assertThatThrownBy(() -> values(expression, List.of()))
                .isInstanceOf(BadUsage.class)
                .hasMessageContaining(message);
    }

    private static List<Tick> trades(String... trades) {
        return Stream.of(trades)
                .map(trade -> trade.split(" "))
                .map(parts -> Tick.of(
                                "ACME",
                                OffsetDateTime.parse("2024-01-02T" + parts[0]).toInstant(),
                                new BigDecimal(parts[1]))
                        .withVolume(new BigDecimal(parts[2])))
                .toList();
    }

    private static void assertSame(String expression, Reference reference) {
        MInteger first = new MInteger();
        MInteger count = new MInteger();
        double[] expected = new double[SIZE];
        reference.run(first, count, expected);
        List<String> values = values(expression, BARS);

        assertThat(first.value + count.value).as(expression).isEqualTo(SIZE);
        assertThat(values.subList(0, first.value)).as(expression).containsOnly("-");
        for (int index = 0; index < count.value; index++) {
            assertThat(Double.parseDouble(values.get(first.value + index)))
                    .as(expression)
                    .isCloseTo(expected[index], within(1e-6));
        }
    }

    private static List<String> values(String expression, List<Tick> ticks) {
        return values(expression, ticks, Session.allDay(null));
    }

    /** NULL is a dash. */
    private static List<String> values(String expression, List<Tick> ticks, Session session) {
        Chooser chooser = new Choice(
                        new ChoiceTexts(null, expression, null), new Recent(null, null, session, false), FieldType.TIME)
                .newChooser();
        Chooser.Series series = chooser.start();
        List<String> values = new ArrayList<>();
        for (Tick tick : ticks) {
            series.add(tick);
            series = Trial.restored(series, chooser.start());
            Row row = new Row(1);
            Reading reading = series.read();
            chooser.keeps(row, reading, new Rejections());
            values.add(row.spell(0).isEmpty() ? "-" : row.spell(0));
        }
        return values;
    }
}
