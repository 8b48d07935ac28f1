package io.tickgrep.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A feed that is cut where a checkpoint is made. Between them, these leave something in every part of the state. */
record CutFeed(
        String name,
        List<String> options,
        String header,
        List<String> history,
        List<String> before,
        List<String> after) {
    private static final Instant CUT = Instant.parse("2024-01-02T12:00:00Z");
    private static final int SYMBOLS = 12;

    /** The lines of one symbol for one minute, which is counted from the cut. */
    private interface Minute {
        List<String> lines(String symbolAndTime, int symbol, int minute, long cents);
    }

    static Stream<CutFeed> all() throws IOException {
        Minute plain = (start, symbol, minute, cents) -> List.of(start + price(cents));
        return Stream.concat(
                Stream.of(
                        everyPattern(),
                        walks("default", "--pattern=v-shape", Tape.HEADER, 30, 0, plain),
                        walks(
                                "groups",
                                "--pattern=bullish,dip,spike,v-shape,peak --within=90m --min-drop=0.5% --min-rise=0.5%",
                                Tape.HEADER,
                                400,
                                200,
                                plain),
                        walks(
                                "trades",
                                "--pattern=v-shape,peak --flats=break --max-jump=60% --zone=UTC",
                                Tape.HEADER + ",size,trade_id,split_factor,contract",
                                30,
                                10,
                                CutFeed::trades),
                        walks(
                                "volume",
                                "--pattern=v-shape,bearish --bars=7m",
                                Tape.HEADER + ",volume",
                                // It ends on a bar's last minute, since a file would leave out an unfinished bar.
                                399,
                                0,
                                (start, symbol, minute, cents) ->
                                        List.of(start + price(cents) + "," + cents % 97 + ".5")),
                        walks(
                                "candles",
                                "--pattern=v-shape,double-bottom,double-top --swing=0.6% --duplicates=last",
                                "symbol,time,open,high,low,close",
                                300,
                                0,
                                (start, symbol, minute, cents) ->
                                        List.of(candle(start, cents + 90), candle(start, cents)))),
                ofOtherFinders(plain));
    }

    /** Indicators, events, and the finders that need no CEP. */
    private static Stream<CutFeed> ofOtherFinders(Minute plain) {
        Minute traded = (start, symbol, minute, cents) -> List.of(start + price(cents) + "," + cents % 97);
        String falls =
                " ORDER BY ts MEASURES A.ts AS since, COUNT(*) AS size, MATCH_NUMBER() AS number, mean + ema(5) AS shown"
                        + " PATTERN (A B{2,} C) DEFINE B AS price < PREV(price), C AS price > PREV(price))";
        return Stream.of(
                walks(
                        "indicators",
                        "--pattern=v-shape,candlesticks --bars=7m --if=not crosses_above(close, sma(9)) --show=ema(5) e, rsi(5) r,"
                                + " stdev(5) s, highest(9) h, change_pct(3) c, macd_signal(3, 6, 3) m, atr(5) a, rvol(5) v, vwap() w",
                        Tape.HEADER + ",volume",
                        399,
                        100,
                        traded),
                walks("events", "--pattern=shapes --events", Tape.HEADER, 400, 0, plain),
                walks("example", "--like=5,1,3,1,5 --length=20,40 --min-similarity=0.7", Tape.HEADER, 300, 100, plain),
                walks(
                        "query",
                        "--query=SELECT * FROM (SELECT *, AVG(price) OVER (PARTITION BY symbol ORDER BY ts ROWS 9 PRECEDING) AS mean"
                                + " FROM ticks WHERE volume > 5) MATCH_RECOGNIZE (PARTITION BY symbol" + falls
                                + " --if=close < sma(20)",
                        Tape.HEADER + ",volume",
                        200,
                        50,
                        traded),
                walks(
                        "query-of-swings",
                        "--query=SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES A.ts AS since"
                                + " PATTERN (A B C) DEFINE C AS price > A.price) --swing=0.4% --bars=7m",
                        Tape.HEADER,
                        399,
                        0,
                        plain));
    }

    private static String candle(String start, long cents) {
        return start + String.join(",", price(cents), price(cents + 9), price(cents - 7), price(cents));
    }

    /** At the cut, each symbol has a trade that is sent again, a waiting 0, a stated split or a new contract. */
    private static List<String> trades(String start, int symbol, int minute, long cents) {
        String contract = symbol % 4 == 0 && minute > 0 ? ",202406" : ",202403";
        boolean splits = symbol % 4 == 1;
        long shown = splits && minute > 0 ? cents / 2 : cents;
        long id = 1000 + 2L * minute;
        String first = start + price(shown) + ",5," + id + ",1" + contract;
        String second = start + price(shown - 3) + ",7," + (id + 1) + ",1" + contract;
        if (minute != 0) {
            return List.of(first, second);
        }
        return switch (symbol % 4) {
            case 1 -> List.of(first, start + ",," + (id + 1) + ",2" + contract);
            case 2 -> List.of(first, start + "0,7," + (id + 1) + ",1" + contract);
            case 3 -> List.of(first, second, "again " + first);
            default -> List.of(first, second);
        };
    }

    /** Random walks from so many minutes before the cut to as many after, of which the first may be history. */
    private static CutFeed walks(String name, String options, String header, int minutes, int history, Minute maker) {
        Random random = new Random(name.hashCode());
        long[] cents = random.longs(SYMBOLS, 8000, 12_000).toArray();
        List<List<String>> parts = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int minute = -minutes; minute <= minutes; minute++) {
            for (int symbol = 0; symbol < SYMBOLS; symbol++) {
                cents[symbol] += 10 * (random.nextInt(7) - 3);
                String start = "S" + symbol + "," + CUT.plusSeconds(60L * minute) + ",";
                for (String line : maker.lines(start, symbol, minute, cents[symbol])) {
                    int part = minute > 0 || line.startsWith("again ") ? 2 : minute < history - minutes ? 0 : 1;
                    parts.get(part).add(line.replace("again ", ""));
                }
            }
        }
        // The last tick of each closes its open bar, and begins no match.
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            String start = "LAST" + symbol + "," + CUT.plusSeconds(60L * minutes + 3600) + ",";
            parts.get(2).addAll(maker.lines(start, 0, 1, 10_000));
        }
        return new CutFeed(name, List.of(options.split(" (?=--)")), header, parts.get(0), parts.get(1), parts.get(2));
    }

    private static String price(long cents) {
        return BigDecimal.valueOf(cents, 2).toString();
    }

    /** For each pattern, a symbol whose match is confirmed by a tick that is held, and one whose match is half done. */
    private static CutFeed everyPattern() throws IOException {
        Duration held = Duration.ofMinutes(3);
        Path folder = Files.createTempDirectory("tape");
        Tape tape = Tape.of(Tape.lines(3), folder, "--bars=1m");
        PathUtils.deleteDirectory(folder);
        List<String> lines = new ArrayList<>();
        for (String pattern : Tape.NAMES) {
            String match = tape.matches().stream()
                    .filter(row -> Tape.pattern(row).equals(pattern))
                    .findFirst()
                    .orElseThrow();
            Instant end = Tape.confirmed(match);
            Instant start = Instant.parse(match.split(",", -1)[4]);
            Instant middle =
                    start.plus(Duration.ofMinutes(Duration.between(start, end).toMinutes() / 2));
            for (Instant atCut : List.of(end.plus(held), middle)) {
                String symbol = pattern + (atCut.equals(middle) ? " begun" : " waiting");
                for (String line : tape.lines()) {
                    String[] cells = line.split(",", -1);
                    Instant time = time(line).truncatedTo(ChronoUnit.MINUTES);
                    if (match.startsWith(cells[0] + ",")
                            && time.isAfter(start.minus(Duration.ofMinutes(300)))
                            && !time.isAfter(end.plus(held))) {
                        lines.add(symbol + "," + CUT.plus(Duration.between(atCut, time)) + "," + cells[2]);
                    }
                }
            }
        }
        lines.sort(Comparator.comparing(CutFeed::time));
        lines.add("LAST,2030-01-01T00:00:00Z,1");
        Predicate<String> isAfter = line -> time(line).isAfter(CUT);
        return new CutFeed(
                "every-pattern",
                Outcome.words(Tape.EVERY_PATTERN, "--bars=1m", "--max-delay=3m"),
                Tape.HEADER,
                List.of(),
                lines.stream().filter(isAfter.negate()).toList(),
                lines.stream().filter(isAfter).toList());
    }

    private static Instant time(String line) {
        return Instant.parse(line.split(",", -1)[1]);
    }

    List<String> withHeader(List<String> lines) {
        return Outcome.words(header, lines);
    }

    @Override
    public String toString() {
        return name;
    }
}
