package io.tickgrep.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** {@code --follow}: how soon a match is printed, how fast a pipe is read, and whether a long run grows. */
final class Live {
    private static final int TICKS_A_SECOND = 10_000;
    private static final int MICROSECONDS_APART = 1_000_000 / TICKS_A_SECOND;
    private static final int SYMBOLS = 5000;
    private static final Instant OPEN = Instant.parse("2024-01-02T14:30:00Z");
    private static final Path FEED = Contender.FOLDER.resolve("feed.csv");
    private static final Path SAVED = Contender.FOLDER.resolve("saved");

    private static final List<String> V_SHAPES = List.of("--min-drop=0.02");
    private static final List<String> SHAPES = List.of("--pattern=dip,shapes", "--min-drop=0.1%");

    private Live() {}

    static void run(Scoreboard board) throws Exception {
        System.out.println("\n### Milliseconds from a tick to its match, at 10,000 ticks a second of 5,000 symbols\n");
        System.out.println("| feed | matches | median | 99% | most |\n|---|--:|--:|--:|--:|");
        latency("a pipe", false, 0, V_SHAPES);
        latency("a growing file, with --checkpoint", true, 0, V_SHAPES);
        latency("the same, with --pattern dip,shapes, after 5M ticks", true, 5 * Workloads.MILLION, SHAPES);
        throughput(board);
    }

    private static void latency(String name, boolean isCheckpointed, int earlierTicks, List<String> options)
            throws Exception {
        int ticks = 60 * TICKS_A_SECOND;
        long[] delays = new long[ticks];
        int matches = 0;
        try (Following run = new Following(isCheckpointed, SYMBOLS, "", options)) {
            run.feed(earlierTicks);
            run.catchUp();
            Instant open = OPEN.plusNanos(1000L * MICROSECONDS_APART * earlierTicks);
            int knownColumn = options.equals(SHAPES) ? 5 : 3;
            long start = System.nanoTime();
            CompletableFuture<Void> feeding = CompletableFuture.runAsync(() -> run.feedInTime(ticks, start));
            for (String match = run.nextMatch(); match != null; match = run.nextMatch()) {
                // From when the tick was due, so that a feed that is held up counts too.
                long due = Duration.between(open, Instant.parse(match.split(",", -1)[knownColumn]))
                        .toNanos();
                // A match of the backlog may come after its mark, and was never due.
                if (due >= 0) {
                    delays[matches++] = System.nanoTime() - start - due;
                }
            }
            feeding.join();
        }
        Arrays.sort(delays, 0, matches);
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.0f | %.0f | %.0f |%n",
                name,
                matches,
                delays[matches / 2] / 1e6,
                delays[(int) (matches * 0.99)] / 1e6,
                delays[matches - 1] / 1e6);
    }

    private static void throughput(Scoreboard board) throws Exception {
        int ticks = 10 * Workloads.MILLION;
        Path input = Workloads.randomWalk(ticks, Workloads.SYMBOLS);
        board.table(String.format(Locale.ROOT, "%,d ticks through a pipe", ticks));
        for (String leastDrop : List.of(Peers.DEEP, "0")) {
            Fingerprint expected = Workloads.expected(input, leastDrop);
            String script = "exec target/tickgrep --follow --min-drop $0 --output \"$1\" - < <(cat \"$2\")";
            List<String> command =
                    List.of("bash", "-c", script, leastDrop, Contender.OUTPUT.toString(), input.toString());
            String name = "--follow --min-drop " + leastDrop;
            double seconds = board.add(new Contender(name, command, "", 3), expected::equals);
            board.ratio(name + ", to 300,000 ticks a second", seconds * 300_000 / ticks, "1 or less");
        }
    }

    static void growth() throws Exception {
        System.out.println("\n### --pattern dip,shapes on a growing file of 5,000 symbols, with --checkpoint\n");
        System.out.println("| ticks | seconds | live heap, MB | checkpoint, MB |\n|--:|--:|--:|--:|");
        long start = System.nanoTime();
        try (Following run = new Following(true, SYMBOLS, "", SHAPES)) {
            for (int part = 0; part < 10; part++) {
                run.feed(10 * Workloads.MILLION);
                run.catchUp();
                System.out.printf(
                        Locale.ROOT,
                        "| %,d | %.0f | %.0f | %.1f |%n",
                        run.ticks,
                        (System.nanoTime() - start) / 1e9,
                        run.liveHeap() / 1e6,
                        nextCheckpointBytes(run) / 1e6);
            }
        }
    }

    static void manySymbols() throws Exception {
        System.out.println("\n### A million symbols of three ticks each, with --checkpoint and a heap of 1 GB\n");
        System.out.println("| search | seconds | live heap, MB | checkpoint, MB |\n|---|--:|--:|--:|");
        for (List<String> options : List.of(List.of("--pattern=v-shape"), SHAPES)) {
            long start = System.nanoTime();
            try (Following run = new Following(true, Workloads.MILLION, "-Xmx1g", options)) {
                run.feed(3 * Workloads.MILLION);
                run.catchUp();
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %.0f | %.0f | %.0f |%n",
                        options.get(0),
                        (System.nanoTime() - start) / 1e9,
                        run.liveHeap() / 1e6,
                        nextCheckpointBytes(run) / 1e6);
            }
        }
    }

    private static long nextCheckpointBytes(Following run) throws InterruptedException, IOException {
        Path next = SAVED.resolve("chk-"
                + (1
                        + Stream.of(Objects.requireNonNull(SAVED.toFile().list()))
                                .filter(name -> name.startsWith("chk-"))
                                .mapToInt(name -> Integer.parseInt(name.substring("chk-".length())))
                                .max()
                                .orElse(0)));
        while (!Files.exists(next.resolve("_metadata"))) {
            // In a backlog, some matches come after the mark. Unread, they would stall the run and its checkpoint.
            while (run.matches.ready()) {
                run.nextMatch();
            }
            Thread.sleep(20);
        }
        return FileUtils.sizeOfDirectory(next.toFile());
    }

    /** A run, and the random walks that it is fed. */
    private static final class Following implements AutoCloseable {
        private static final String MARK = "MARK";

        private final Process process;
        private final OutputStream feed;
        private final BufferedReader matches;
        private final Random random = new Random(1);
        private final int[] prices;
        private long ticks;
        private int marks;

        Following(boolean isCheckpointed, int symbols, String javaOptions, List<String> options) throws IOException {
            prices = new int[symbols];
            Arrays.fill(prices, 5_000_000);
            FileUtils.deleteDirectory(SAVED.toFile());
            Files.write(FEED, new byte[0]);
            List<String> command = new ArrayList<>(List.of("target/tickgrep", "--follow", "--format=csv"));
            command.addAll(options);
            command.addAll(isCheckpointed ? List.of("--checkpoint=" + SAVED, FEED.toString()) : List.of("-"));
            ProcessBuilder builder = new ProcessBuilder(command);
            builder.environment().put("JAVA_OPTS", javaOptions);
            process = builder.redirectError(Measurement.LOG.toFile()).start();
            feed = isCheckpointed ? Files.newOutputStream(FEED) : process.getOutputStream();
            matches = process.inputReader(StandardCharsets.UTF_8);
            write("symbol,time,price\n");
        }

        void feed(int count) {
            StringBuilder lines = new StringBuilder();
            for (long end = ticks + count; ticks < end; ticks++) {
                int symbol = (int) (ticks % prices.length);
                prices[symbol] += (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(100));
                lines.append('S').append(symbol).append(',');
                lines.append(OPEN.toEpochMilli() * 1000 + ticks * MICROSECONDS_APART)
                        .append(',');
                lines.append(prices[symbol]).insert(lines.length() - 4, '.').append('\n');
                if (lines.length() > 1 << 16) {
                    write(lines.toString());
                    lines.setLength(0);
                }
            }
            write(lines.toString());
        }

        void feedInTime(int count, long start) {
            long before = ticks;
            while (ticks - before < count) {
                LockSupport.parkNanos(500_000);
                feed((int)
                        (Math.min(count, (System.nanoTime() - start) / 1000 / MICROSECONDS_APART) - (ticks - before)));
            }
            mark();
        }

        /** Returns once the run has searched all that it was fed. */
        void catchUp() throws IOException {
            mark();
            String match = nextMatch();
            while (match != null) {
                match = nextMatch();
            }
        }

        /** A fall and a rise in a symbol of its own, whose match shows how far the run has come. */
        private void mark() {
            long time = OPEN.toEpochMilli() * 1000;
            String symbol = MARK + marks++;
            write(symbol + "," + (time + 1) + ",100.0000\n" + symbol + "," + (time + 2) + ",90.0000\n" + symbol + ","
                    + (time + 3) + ",100.0000\n");
        }

        /** Null at a mark. */
        @Nullable
        String nextMatch() throws IOException {
            String line = Objects.requireNonNull(matches.readLine(), "the run has ended");
            return line.startsWith(MARK) ? null : line;
        }

        /** The bytes of its objects, after a full collection. */
        long liveHeap() throws IOException {
            String tool = Path.of(Contender.JAVA).resolveSibling("jcmd").toString();
            try (BufferedReader histogram = new ProcessBuilder(tool, Long.toString(process.pid()), "GC.class_histogram")
                    .start()
                    .inputReader(StandardCharsets.UTF_8)) {
                String total = histogram
                        .lines()
                        .filter(line -> line.startsWith("Total"))
                        .findFirst()
                        .orElseThrow();
                return Long.parseLong(total.substring(total.lastIndexOf(' ') + 1));
            }
        }

        private void write(String lines) {
            Uncheck.run(() -> {
                feed.write(lines.getBytes(StandardCharsets.UTF_8));
                feed.flush();
            });
        }

        @Override
        public void close() throws IOException {
            feed.close();
            process.destroyForcibly().onExit().join();
            Files.delete(FEED);
        }
    }
}
