package io.tickgrep.benchmark;

import static io.tickgrep.benchmark.Contender.tickgrep;
import static io.tickgrep.benchmark.Workloads.MILLION;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Search by example, beside a chart shape and beside pandas with STUMPY, which also checks its matches. */
final class Likenesses {
    /** Names a Python that has pandas and STUMPY. Without it they are left out. */
    private static final String PYTHON = "STUMPY_PYTHON";

    private static final String SYMBOL = "S001000";
    private static final int MATCHES = 20;

    /** STUMPY picks with hindsight, so a few of its matches are others. */
    private static final int LEAST_SHARED = 16;

    private record Stretch(String symbol, String start, String end) {
        boolean overlaps(Stretch other) {
            return symbol.equals(other.symbol) && start.compareTo(other.end) <= 0 && other.start.compareTo(end) <= 0;
        }
    }

    private Likenesses() {}

    static void run(Scoreboard board) throws Exception {
        Path bars = Workloads.dailyBars(10 * MILLION, 2000);
        Workloads.cache(bars);
        board.table("Search by example in ten million daily bars of 2,000 symbols");
        double shape =
                board.add(tickgrep("double-bottom", bars, "--pattern", "double-bottom"), found -> found.matches() > 0);
        board.ratio("--like, a length of 60 ÷ one shape", compare(board, bars, 60) / shape, "at most 1");
        board.ratio("--like, a length of 1,000 ÷ one shape", compare(board, bars, 1000) / shape, "at most 2");
        board.add(
                tickgrep("--like --forward 20", bars, "--like", SYMBOL, "--forward", "20")
                        .times(1),
                found -> found.matches() == MATCHES);
    }

    /** Returns the seconds that tickgrep takes. */
    private static double compare(Scoreboard board, Path bars, int length) throws InterruptedException {
        List<Stretch> ours = new ArrayList<>();
        double seconds = board.add(
                tickgrep("--like, a length of " + length, bars, "--like", SYMBOL, "--length", Integer.toString(length)),
                found -> ours.addAll(stretches()) && ours.size() == MATCHES);
        String python = System.getenv().getOrDefault(PYTHON, "");
        if (python.isEmpty()) {
            System.out.println("| pandas and STUMPY: skipped, as " + PYTHON + " is not set | | | | |");
            return seconds;
        }
        List<String> command = List.of(
                python,
                "src/benchmark/python/like.py",
                bars.toString(),
                Contender.OUTPUT.toString(),
                SYMBOL,
                Integer.toString(length));
        double theirs = board.add(
                new Contender("pandas and STUMPY, a length of " + length, command, "", 1),
                found -> stretches().stream()
                                .filter(each -> ours.stream().anyMatch(each::overlaps))
                                .count()
                        >= LEAST_SHARED);
        board.ratio("pandas and STUMPY ÷ --like, a length of " + length, theirs / seconds, "at least 3");
        return seconds;
    }

    /** Those of the latest output. */
    private static List<Stretch> stretches() throws IOException {
        return Files.readAllLines(Contender.OUTPUT).stream()
                .skip(1)
                .map(line -> line.split(","))
                .map(cells -> new Stretch(cells[0], cells[1], cells[2]))
                .toList();
    }
}
