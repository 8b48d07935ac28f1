package io.tickgrep.benchmark;

import static io.tickgrep.benchmark.Contender.baseline;
import static io.tickgrep.benchmark.Contender.tickgrep;
import static io.tickgrep.benchmark.Peers.DEEP;
import static io.tickgrep.benchmark.Peers.V_QUERY;
import static io.tickgrep.benchmark.Workloads.MILLION;
import static io.tickgrep.benchmark.Workloads.SYMBOLS;
import static io.tickgrep.benchmark.Workloads.expected;

import java.nio.file.Path;
import java.util.List;

/** Inputs that are tiny, awkward, or large for their heap. */
final class Limits {
    static final Path SAMPLE = Path.of("data/ticker.csv");

    private Limits() {}

    static void start(Scoreboard board) throws Exception {
        board.table("The 11-tick sample");
        double command = board.addWithOlder(tickgrep("tickgrep", SAMPLE).times(7), found -> found.matches() == 1);
        double jar = board.add(
                tickgrep("java -jar", SAMPLE).byJar("target/tickgrep.jar").times(7), found -> found.matches() == 1);
        board.ratio("the command ÷ java -jar, the sample", command / jar, "at most 0.6");
        board.add(baseline("textbook CEP job", TextbookJob.class, SAMPLE), found -> found.matches() == 1);
    }

    static void longRuns(Scoreboard board) throws Exception {
        Path random = Workloads.randomWalk(MILLION, 1);
        Path fall = Workloads.series("fall", MILLION, 1, 1, tick -> 2 * MILLION - tick);
        Path vee = Workloads.series("vee", MILLION + 1, 1, 1, tick -> 2 * MILLION - tick % MILLION);
        Path levels =
                Workloads.series("levels", 2 * MILLION, 1, 1, tick -> (tick < MILLION ? 50_000 : 20_000) + tick % 7);
        Path level = Workloads.series("level", MILLION, 1, 1, tick -> 10_000);
        String nested = "SELECT * FROM ticks MATCH_RECOGNIZE (ORDER BY ts MEASURES COUNT(*) AS n"
                + " PATTERN ((A+)+ B) DEFINE A AS price = 1, B AS price > 1)";
        String[] flinkQuery = {"--sql", "data/queries/flink-v-shape.sql", "--columns", "symbol,rt,price"};
        board.table("A million ticks of one symbol");
        board.addWithOlder(once("512m", "random ticks", random), expected(random, "0"));
        board.addWithOlder(once("512m", "one fall, then a rise", vee), expected(vee, "0"));
        board.addWithOlder(
                once("512m", "v-shape.sql: one fall, then a rise", vee, "--sql", V_QUERY), expected(vee, "0"));
        board.addWithOlder(
                once("512m", "flink-v-shape.sql: one fall, then a rise", vee, flinkQuery),
                found -> found.matches() == 1);
        for (Contender unmatched : List.of(
                once("512m", "one fall, no rise", fall),
                once(
                        "512m",
                        "rebound: a million above, a million below",
                        levels,
                        "--pattern=rebound",
                        "--above=4",
                        "--below=3"),
                once("512m", "v-shape.sql: one fall, no rise", fall, "--sql", V_QUERY),
                once("512m", "flink-v-shape.sql: one fall, no rise", fall, flinkQuery),
                once("512m", "(A+)+ B on equal prices", level, "--query", nested))) {
            board.addWithOlder(unmatched, found -> found.matches() == 0);
        }
    }

    static void memory(Scoreboard board) throws Exception {
        Path ticks = Workloads.randomWalk(10 * MILLION, SYMBOLS);
        Path onePartition = Workloads.randomWalk(10 * MILLION, 1);
        Path manySymbols = Workloads.randomWalk(10 * MILLION, MILLION);
        board.table("Hard layouts");
        board.addWithOlder(once("1g", "10M ticks in shuffled order", Workloads.shuffled(ticks)), expected(ticks, "0"));
        double few = board.add(once("1g", "10M ticks over 500 symbols", ticks), expected(ticks, "0"));
        double many = board.addWithOlder(
                once("1g", "10M ticks over a million symbols", manySymbols), expected(manySymbols, "0"));
        board.ratio("a million symbols ÷ 500, 10M ticks", many / few, "at most 1.8");
        board.addWithOlder(
                once("1g", "--sql, one partition of 10M rows", onePartition, "--sql", V_QUERY),
                expected(onePartition, "0"));
        board.add(
                once("256m", "--sql --sort, 2.5M results", ticks, "--sql", V_QUERY, "--sort=bottom_price"),
                expected(ticks, "0"));
    }

    static void longSymbol(Scoreboard board) throws Exception {
        Path ticks = Workloads.randomWalk(200 * MILLION, 1);
        Fingerprint deep = expected(ticks, DEEP);
        board.table("Two hundred million ticks of one symbol");
        board.add(once("1g", "v-shape --min-drop " + DEEP, ticks, "--min-drop", DEEP), deep);
    }

    private static Contender once(String heap, String name, Path input, String... options) {
        return tickgrep(name, input, options).withHeap(heap).times(1);
    }
}
