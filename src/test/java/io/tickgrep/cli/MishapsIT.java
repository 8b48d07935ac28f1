package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Does things at random to a live run, which must then give the matches of the file run, or stop with a message. */
class MishapsIT {
    private static final int STEPS = 7;
    private static final List<String> BAD_RECORDS =
            List.of("S0,2024-01-02T10:00:00Z,\"7", "S1,never,7", "S0," + "7".repeat(30_000));
    private static Broker broker;

    @TempDir
    Path folder;

    private enum Mishap {
        KILL,
        INTERRUPT,
        PAUSE,
        TRIM,
        BAD_RECORD,
        FUTURE_TICK
    }

    /** A file or a topic. Its columns are in an order that only its header shows. */
    private interface Feed {
        void send(List<String> lines) throws Exception;

        /** Drops what has been read. */
        void trim() throws Exception;

        /** Puts another of the same name in its place. */
        void rotate() throws Exception;
    }

    @BeforeAll
    static void start(@TempDir Path home) throws Exception {
        broker = new Broker(home);
    }

    @AfterAll
    static void stop() {
        broker.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aTopicGetsEachMatchOnce(int seed) throws Exception {
        String ticks = "ticks" + seed;
        String found = "found" + seed;
        List<String> ends = List.of("--output", broker.create(found, 1), broker.create(ticks, 1));
        suffer(seed, ends, () -> broker.read(found), true, new Feed() {
            @Override
            public void send(List<String> lines) throws Exception {
                broker.send(ticks, lines, (number, line) -> 0);
            }

            @Override
            public void trim() throws Exception {
                broker.trim(ticks);
            }

            @Override
            public void rotate() throws Exception {
                broker.delete(ticks);
                broker.create(ticks, 1);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = 3)
    void aFileGetsEachMatchAtLeastOnce(int seed) throws Exception {
        Path ticks = Files.createFile(folder.resolve("ticks.csv"));
        Path found = Files.createFile(folder.resolve("found.csv"));
        suffer(
                seed,
                Outcome.words("--output", found, ticks),
                () -> Uncheck.get(() -> Files.readAllLines(found)).stream()
                        .skip(1)
                        .toList(),
                false,
                new Feed() {
                    @Override
                    public void send(List<String> lines) throws IOException {
                        Files.write(ticks, lines, StandardOpenOption.APPEND);
                    }

                    /** A file that loses its start is another file, so the last step does that. */
                    @Override
                    public void trim() {}

                    @Override
                    public void rotate() throws IOException {
                        Files.move(ticks, folder.resolve("ticks.1.csv"));
                        Files.createFile(ticks);
                    }
                });
    }

    private void suffer(int seed, List<String> ends, Supplier<List<String>> found, boolean isExact, Feed feed)
            throws Exception {
        Random random = new Random(seed);
        Tape tape = Tape.of(Tape.lines(2), folder);
        Path saved = folder.resolve("saved");
        List<String> options = Outcome.words(Tape.EVERY_PATTERN, "--skip-bad-rows", "--checkpoint", saved, ends);
        List<Mishap> mishaps = new ArrayList<>(List.of(Mishap.values()));
        Collections.shuffle(mishaps, random);
        mishaps.add(Mishap.KILL);
        feed.send(List.of("symbol,time,size,price"));
        LiveRun run = LiveRun.of(options);
        try {
            for (int step = 0; step < STEPS; step++) {
                List<String> lines = new ArrayList<>(withSizes(tape.part(step, STEPS)));
                switch (mishaps.get(step)) {
                    case BAD_RECORD -> lines.add(random.nextInt(lines.size()), BAD_RECORDS.get(random.nextInt(3)));
                    case FUTURE_TICK -> lines.add(10 + random.nextInt(100), "S1,2099-01-01T00:00:00Z,1,1");
                    default -> {}
                }
                feed.send(lines);
                Thread.sleep(random.nextInt(1500));
                run = befall(mishaps.get(step), run, feed, options, saved);
            }
            run.await(() -> new HashSet<>(found.get()).containsAll(tape.matches()));
            run.awaitCheckpoint(saved);

            feed.rotate();
            feed.send(Outcome.words("symbol,time,size,price", withSizes(Tape.lines(3))));
            run.outcome().assertRefused(1, "tickgrep: ");
            run.close();
            run = LiveRun.of(options);
            assertThat(run.outcome().messages()).contains("start afresh");
        } finally {
            run.close();
        }
        assertThat(isExact ? found.get() : found.get().stream().distinct().toList())
                .containsExactlyInAnyOrderElementsOf(tape.matches());
    }

    private static LiveRun befall(Mishap mishap, LiveRun run, Feed feed, List<String> options, Path saved)
            throws Exception {
        switch (mishap) {
            case PAUSE -> {
                run.signal("STOP");
                Thread.sleep(1500);
                run.signal("CONT");
            }
            case TRIM -> {
                // The first of these may have begun before the last lines were read.
                run.awaitCheckpoint(saved);
                run.awaitCheckpoint(saved);
                feed.trim();
            }
            case INTERRUPT -> run.interrupt();
            default -> {}
        }
        if (mishap == Mishap.PAUSE || mishap == Mishap.BAD_RECORD) {
            return run;
        }
        run.close();
        return LiveRun.of(options);
    }

    private static List<String> withSizes(List<String> lines) {
        return lines.stream().map(line -> line.replaceFirst("Z,", "Z,100,")).toList();
    }
}
