package io.tickgrep.benchmark;

import static io.tickgrep.benchmark.Contender.baseline;
import static io.tickgrep.benchmark.Contender.tickgrep;
import static io.tickgrep.benchmark.Workloads.MILLION;
import static io.tickgrep.benchmark.Workloads.SYMBOLS;

import java.nio.file.Path;

/** The same question, put to tickgrep and to what people would use in its place. */
final class Peers {
    static final String V_QUERY = "data/queries/v-shape.sql";
    /** Keeps about 2% of a random walk's Vs. */
    static final String DEEP = "0.033";

    private static final String REPORT = Contender.FOLDER.resolve("report.html").toString();
    private static final String EVERY_BAR = "SELECT symbol, ts, open, high, low, close FROM bars"
            + " MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts ALL ROWS PER MATCH PATTERN (A))";

    private Peers() {}

    static void sql(Scoreboard board) throws Exception {
        Path ticks = Workloads.randomWalk(10 * MILLION, SYMBOLS);
        Path parquet = Workloads.asParquet(ticks);
        Fingerprint all = Workloads.expected(ticks, "0");
        board.table("The V in SQL, ten million ticks");
        double ours = board.addWithOlder(
                tickgrep("tickgrep --sql, CSV", ticks, "--sql", V_QUERY).times(5), all);
        double theirs =
                board.add(DuckDb.contender("DuckDB, CSV", ticks, DuckDb.EVERY_V).times(5), all);
        board.ratio("the V in SQL ÷ DuckDB, 10M ticks, CSV", ours / theirs, "at most 1");
        ours = board.add(tickgrep("tickgrep --sql, Parquet", parquet, "--sql", V_QUERY), all);
        theirs = board.add(DuckDb.contender("DuckDB, Parquet", parquet, DuckDb.EVERY_V), all);
        board.ratio("the V in SQL ÷ DuckDB, 10M ticks, Parquet", ours / theirs, "at most 1");
        board.add(
                tickgrep("tickgrep --sql --report", ticks, "--sql", V_QUERY, "--report", REPORT)
                        .times(1),
                all);
        board.add(baseline("plain loop", PlainLoop.class, ticks), all);
    }

    static void cep(Scoreboard board) throws Exception {
        Path ticks = Workloads.randomWalk(10 * MILLION, SYMBOLS);
        Path files = Workloads.cut(ticks, 5000, 2000);
        Fingerprint all = Workloads.expected(ticks, "0");
        Fingerprint deep = Workloads.expected(ticks, DEEP);
        board.table("The V on CEP, ten million ticks");
        double ours = board.addWithOlder(tickgrep("tickgrep", ticks), all);
        board.add(tickgrep("tickgrep --report", ticks, "--report", REPORT).times(1), all);
        board.add(tickgrep("tickgrep, the same ticks in 5,000 files", files).times(1), all);
        board.addWithOlder(tickgrep("tickgrep --min-drop " + DEEP, ticks, "--min-drop", DEEP), deep);
        double textbook =
                board.add(baseline("textbook CEP job", TextbookJob.class, ticks).times(1), all);
        board.ratio("the textbook job ÷ every V on CEP, 10M ticks", textbook / ours, "at least 9");
    }

    static void flinkSql(Scoreboard board) throws Exception {
        Path ticks = Workloads.randomWalk(10 * MILLION, SYMBOLS);
        Fingerprint all = Workloads.expected(ticks, "0");
        board.table("Flink SQL, ten million ticks");
        double ours =
                board.add(tickgrep("tickgrep --sql", ticks, "--sql", V_QUERY).times(1), all);
        double theirs =
                board.add(baseline("Flink SQL", FlinkSqlJob.class, ticks).times(1), all);
        board.ratio("Flink SQL ÷ the V in SQL, 10M ticks", theirs / ours, "");
    }

    static void large(Scoreboard board) throws Exception {
        Path ticks = Workloads.randomWalk(100 * MILLION, SYMBOLS);
        Path parquet = Workloads.asParquet(ticks);
        Fingerprint all = Workloads.expected(ticks, "0");
        Fingerprint deep = Workloads.expected(ticks, DEEP);
        board.table("A hundred million ticks");
        for (Path input : new Path[] {ticks, parquet}) {
            String format = input.equals(ticks) ? "CSV" : "Parquet";
            Workloads.cache(input);
            double ours = board.add(
                    tickgrep("tickgrep --sql, " + format, input, "--sql", V_QUERY)
                            .times(1),
                    all);
            double theirs = board.add(
                    DuckDb.contender("DuckDB, " + format, input, DuckDb.EVERY_V).times(1), all);
            board.ratio(
                    "the V in SQL ÷ DuckDB, 100M ticks, " + format,
                    ours / theirs,
                    input.equals(ticks) ? "at most 0.5" : "at most 0.6");
        }
        Workloads.cache(ticks);
        double ours = board.add(
                tickgrep("tickgrep --min-drop " + DEEP + ", CSV", ticks, "--min-drop", DEEP)
                        .times(1),
                deep);
        double theirs = board.add(
                DuckDb.contender("DuckDB with that filter", ticks, DuckDb.deepVs(DEEP))
                        .times(1),
                deep);
        board.ratio("v-shape --min-drop ÷ DuckDB, 100M ticks", ours / theirs, "at most 1");
    }

    static void bars(Scoreboard board) throws Exception {
        Path ticks = Workloads.randomWalk(100 * MILLION, 1);
        Fingerprint bars = Workloads.answer(ticks, "bars", DuckDb.contender("DuckDB", ticks, DuckDb.BARS));
        Fingerprint whole = Workloads.answer(ticks, "whole-bars", DuckDb.contender("DuckDB", ticks, DuckDb.WHOLE_BARS));
        Fingerprint vs =
                Workloads.answer(ticks, "v-of-bars", DuckDb.contender("DuckDB", ticks, DuckDb.EVERY_V_OF_BARS));
        Workloads.cache(ticks);
        board.table("Minute bars of a hundred million ticks of one symbol");
        double theirs = board.add(
                DuckDb.contender("DuckDB's grouping", ticks, DuckDb.BARS).times(1), bars);
        double named = board.add(
                tickgrep("v-shape --bars 1m", ticks, "--bars=1m", "--flats=break")
                        .times(1),
                vs);
        double query = board.add(
                tickgrep("a query for every bar", ticks, "--bars=1m", "--query", EVERY_BAR)
                        .times(1),
                whole);
        board.ratio("--bars 1m ÷ DuckDB's grouping, a named pattern", named / theirs, "at most 1");
        board.ratio("--bars 1m ÷ DuckDB's grouping, a query", query / theirs, "at most 1");
    }
}
