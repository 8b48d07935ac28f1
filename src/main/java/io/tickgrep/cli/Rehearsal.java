package io.tickgrep.cli;

import io.tickgrep.run.host.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A few small searches, run by the {@code tickgrep} command to learn which classes belong in its class archive. */
final class Rehearsal {
    private static final String TICKS = """
            symbol,time,price
            A,2024-01-02 09:30:00,10.5
            A,2024-01-02 09:30:01,9.25
            A,2024-01-02 09:30:02,10.75
            """;
    private static final String QUERY = """
            SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts
              MEASURES A.ts AS start_time, LAST(B.price) AS bottom_price, COUNT(B.price) AS falls
              AFTER MATCH SKIP TO LAST C
              PATTERN (A B+ C) DEFINE B AS price < PREV(price), C AS price > PREV(price))
            """;

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        Terminal terminal = new Terminal(System.out, System.err, false);
        int worstExitCode;
        try (Scratch scratch = new Scratch(() -> {})) {
            Path folder = scratch.folder();
            String ticks = Files.writeString(folder.resolve("ticks.csv"), TICKS).toString();
            String csv = "--output=" + folder.resolve("found.csv");
            String parquet = folder.resolve("found.parquet").toString();
            String report = "--report=" + folder.resolve("report.html");
            worstExitCode = Stream.of(
                            List.of("--output", parquet, ticks),
                            List.of("--pattern=shapes,dip", "--min-drop=1%", "--within=1m", "--forming", report, ticks),
                            List.of(
                                    "--query",
                                    QUERY,
                                    csv,
                                    "--time-column=end_time",
                                    "--price-column=end_price",
                                    parquet),
                            List.of("--help"))
                    .map(words -> words.toArray(String[]::new))
                    .mapToInt(words -> Main.run(terminal, Caller.find(), words))
                    .max()
                    .orElseThrow();
        }
        System.exit(worstExitCode);
    }
}
