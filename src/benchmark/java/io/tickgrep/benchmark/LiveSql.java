package io.tickgrep.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A query on a pipe, beside Flink SQL in streaming mode; and on a file, one partition that the heap cannot hold. */
final class LiveSql {
    static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS");

    private static final LocalDateTime OPEN = LocalDateTime.of(2024, 1, 2, 9, 30);
    private static final int TICKS_A_MILLISECOND = 10;
    private static final int SYMBOLS = 5000;
    private static final int END_TIME = 3;
    private static final Duration WARMING = Duration.ofSeconds(40);
    private static final Duration MEASURED = Duration.ofSeconds(60);

    private static final List<String> OURS =
            List.of("target/tickgrep", "--follow", "--format=csv", "--sql", Peers.V_QUERY, "-");
    private static final List<String> THEIRS =
            List.of(Contender.JAVA, "-cp", System.getProperty("java.class.path"), FlinkSqlStream.class.getName());

    private LiveSql() {}

    static void run(Scoreboard board) throws Exception {
        System.out.println("\n### Milliseconds from a row to its match, at 10,000 rows a second of 5,000 symbols\n");
        System.out.println("| the V in SQL | matches | median | 99% | most |\n|---|--:|--:|--:|--:|");
        board.ratio(
                "--follow --sql, the delay of 99% of matches ÷ 100 ms",
                delay("--follow --sql", OURS) / 100, "1 or less");
        delay("Flink SQL, streaming", THEIRS);

        int ticks = 10 * Workloads.MILLION;
        Path input = Workloads.randomWalk(ticks, Workloads.SYMBOLS);
        Fingerprint all = Workloads.expected(input, "0");
        board.table("The V in SQL, ten million rows through a pipe");
        double ours = board.add(piped("--follow --sql", OURS, input), all);
        double theirs = board.add(piped("Flink SQL, streaming", THEIRS, input).times(1), all);
        board.ratio("--follow --sql, to 400,000 rows a second", ours * 400_000 / ticks, "1 or less");
        board.ratio("Flink SQL in streaming mode ÷ --follow --sql", theirs / ours, "");
    }

    static void longPartition(Scoreboard board) throws Exception {
        Path ticks = Workloads.randomWalk(100 * Workloads.MILLION, 1);
        Fingerprint all = Workloads.expected(ticks, "0");
        board.table("A hundred million rows in one partition");
        board.add(
                Contender.tickgrep("tickgrep --sql", ticks, "--sql", Peers.V_QUERY)
                        .withHeap("1g")
                        .times(1),
                all);
    }

    static Contender piped(String name, List<String> command, Path input) {
        Stream<String> shell = Stream.of(
                "bash",
                "-c",
                "exec \"${@:2}\" < <(cat \"$0\") > \"$1\"",
                input.toString(),
                Contender.OUTPUT.toString());
        return new Contender(name, Stream.concat(shell, command.stream()).toList(), "", 3);
    }

    /** Prints a row of the table, and returns the milliseconds within which 99% of the matches came. */
    static double delay(String name, List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(Measurement.LOG.toFile())
                .start();
        long start = System.nanoTime();
        CompletableFuture<Void> feeding = CompletableFuture.runAsync(() -> feed(process, start));
        long[] delays;
        try (BufferedReader matches = process.inputReader(StandardCharsets.UTF_8)) {
            // From when the row was due, so that a feed that is held up counts too.
            delays = matches.lines()
                    .filter(match -> match.startsWith("S"))
                    .map(match -> Duration.between(
                            OPEN, LocalDateTime.parse(match.split(",", -1)[END_TIME].replace(' ', 'T'))))
                    .filter(due -> due.compareTo(WARMING) > 0)
                    .mapToLong(due -> System.nanoTime() - start - due.toNanos())
                    .sorted()
                    .toArray();
            feeding.join();
        } finally {
            process.destroyForcibly().onExit().join();
        }
        double most = delays[(int) (delays.length * 0.99)] / 1e6;
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.0f | %.0f | %.0f |%n",
                name,
                delays.length,
                delays[delays.length / 2] / 1e6,
                most,
                delays[delays.length - 1] / 1e6);
        return most;
    }

    private static void feed(Process process, long start) {
        Random random = new Random(1);
        int[] prices = new int[SYMBOLS];
        Arrays.fill(prices, 5_000_000);
        try (Writer pipe = process.outputWriter(StandardCharsets.UTF_8)) {
            for (int millisecond = 0, symbol = 0;
                    millisecond < WARMING.plus(MEASURED).toMillis();
                    millisecond++) {
                long due = start + millisecond * 1_000_000L;
                while (System.nanoTime() < due) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                String time = TIME.format(OPEN.plus(Duration.ofMillis(millisecond)));
                for (int tick = 0; tick < TICKS_A_MILLISECOND; tick++, symbol = (symbol + 1) % SYMBOLS) {
                    prices[symbol] += (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(100));
                    pipe.write("S" + symbol + "," + time + "," + BigDecimal.valueOf(prices[symbol], 4) + "\n");
                }
                pipe.flush();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
