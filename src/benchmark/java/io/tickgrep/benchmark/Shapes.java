package io.tickgrep.benchmark;

import static io.tickgrep.benchmark.Contender.tickgrep;
import static io.tickgrep.benchmark.Workloads.MILLION;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Searches of daily bars, each beside a plainer one. No peer finds chart shapes, so each run is checked by another. */
final class Shapes {
    private static final String ONE_SHAPE = "double-bottom";

    /** True whatever the indicators are, so that all five are worked out and the matches can be compared. */
    private static final String FIVE_INDICATORS =
            "coalesce(sma(200) + ema(50) + rsi(14) + atr(14) + highest(high, 50), 1) > 0";

    private Shapes() {}

    static void run(Scoreboard board) throws Exception {
        Path bars = Workloads.dailyBars(10 * MILLION, 2000);
        List<String> alone = new ArrayList<>();
        List<String> hammers = new ArrayList<>();
        Scoreboard.Check sameShapes = found -> alone.equals(confirmations(ONE_SHAPE));
        Path ticks = Workloads.randomWalk(10 * MILLION, Workloads.SYMBOLS);
        Fingerprint everyV = Workloads.expected(ticks, "0");
        Workloads.cache(ticks);
        Workloads.cache(bars);
        board.table("Chart shapes in ten million daily bars of 2,000 symbols");
        double query = board.add(tickgrep("the V in SQL, on as many ticks", ticks, "--sql", Peers.V_QUERY), everyV);
        double one = board.add(
                tickgrep(ONE_SHAPE, bars, "--pattern", ONE_SHAPE).times(1),
                found -> alone.addAll(confirmations(ONE_SHAPE)));
        double oneTraded = board.add(
                tickgrep(ONE_SHAPE + " --trades", bars, "--pattern", ONE_SHAPE, "--trades")
                        .times(1),
                sameShapes);
        double all = board.add(tickgrep("shapes", bars, "--pattern", "shapes").times(1), sameShapes);
        double chosen = board.add(
                tickgrep("shapes, --if with five indicators", bars, "--pattern", "shapes", "--if", FIVE_INDICATORS)
                        .times(1),
                sameShapes);
        double traded = board.add(
                tickgrep("shapes --trades", bars, "--pattern", "shapes", "--trades")
                        .times(1),
                sameShapes);
        board.add(
                tickgrep("hammer", bars, "--pattern", "hammer").times(1),
                found -> hammers.addAll(confirmations("hammer")));
        double candles = board.add(
                tickgrep("candlesticks", bars, "--pattern", "candlesticks").times(1),
                found -> hammers.equals(confirmations("hammer")));
        board.ratio("one shape ÷ the V in SQL, 10M rows", one / query, "at most 1.3");
        board.ratio("--pattern shapes ÷ one shape, 10M bars", all / one, "at most 3");
        board.ratio("shapes with five indicators ÷ without", chosen / all, "at most 1.25");
        board.ratio("one shape with --trades ÷ without", oneTraded / one, "at most 1.33");
        board.ratio("shapes with --trades ÷ without", traded / all, "at most 1.33");
        board.ratio("--pattern candlesticks ÷ shapes", candles / all, "at most 2");
    }

    /** The symbol and confirming time of each match of one pattern, in the latest output. */
    private static List<String> confirmations(String name) throws IOException {
        try (BufferedReader lines = Files.newBufferedReader(Contender.OUTPUT)) {
            List<String> columns = List.of(lines.readLine().split(","));
            int pattern = columns.indexOf("pattern");
            return lines.lines()
                    .map(line -> line.split(","))
                    .filter(cells -> pattern < 0 || cells[pattern].equals(name))
                    .map(cells -> cells[0] + "," + cells[columns.indexOf("confirmed_time")])
                    .sorted()
                    .toList();
        }
    }
}
