package io.tickgrep.benchmark;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Times tickgrep beside its peers and at scale, and checks every answer. The argument lists the parts to run, or is
 * {@code all}. The property {@code data} says where inputs are kept, and {@code older} names a jar to compare with.
 */
public final class Benchmark {
    private interface Part {
        void run(Scoreboard board) throws Exception;
    }

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("start", Limits::start);
        parts.put("sql", Peers::sql);
        parts.put("cep", Peers::cep);
        parts.put("flink-sql", Peers::flinkSql);
        parts.put("large", Peers::large);
        parts.put("bars", Peers::bars);
        parts.put("cores", board -> Cores.run());
        parts.put("shapes", Shapes::run);
        parts.put("like", Likenesses::run);
        parts.put("levels", LevelQueries::run);
        parts.put("runs", Limits::longRuns);
        parts.put("memory", Limits::memory);
        parts.put("long-symbol", Limits::longSymbol);
        parts.put("long-partition", LiveSql::longPartition);
        parts.put("live", Live::run);
        parts.put("live-sql", LiveSql::run);
        parts.put("live-growth", board -> Live.growth());
        parts.put("live-symbols", board -> Live.manySymbols());
        List<String> chosen =
                arguments[0].equals("all") ? List.copyOf(parts.keySet()) : List.of(arguments[0].split(","));
        if (!parts.keySet().containsAll(chosen)) {
            throw new IllegalArgumentException("the parts are " + String.join(",", parts.keySet()));
        }
        // The command's first run makes its class archive.
        Measurement.once(Contender.tickgrep("first run", Limits.SAMPLE));
        Scoreboard board = new Scoreboard();
        for (String part : chosen) {
            parts.get(part).run(board);
        }
        board.finish();
    }
}
