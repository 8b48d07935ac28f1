package io.tickgrep;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.cli.OnMiniCluster;
import io.tickgrep.find.pattern.Sketches;
import java.io.File;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.examples.Archiver;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.cep.pattern.conditions.SimpleCondition;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.testutils.CommonTestUtils;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;
import org.apache.flink.test.junit5.InjectMiniCluster;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Resumes each release's savepoint of a job that uses the library. See {@code StoredCheckpointIT} to add one. */
@Timeout(value = 3, unit = TimeUnit.MINUTES)
class StoredSavepointIT extends OnMiniCluster {
    private static final Path STORED = Path.of("src/test/resources/io/tickgrep/savepoints");
    private static final Queue<String> FOUND = new ConcurrentLinkedQueue<>();
    private static final Semaphore SENT = new Semaphore(0);

    @TempDir
    Path folder;

    private MiniCluster cluster;

    static Stream<Path> archives() {
        return Stream.of(STORED.toFile().listFiles()).map(File::toPath).sorted();
    }

    /** The first job migrates the state and stores it anew, so the second reads back what this release wrote. */
    @ParameterizedTest
    @MethodSource("archives")
    void isResumed(Path archive) throws Exception {
        new Expander().expand(archive, folder);
        FOUND.clear();

        Path again = stop(job(folder.resolve("saved"), 1, 1, false), folder.resolve("again"));
        job(again, 2, 2, true).execute();

        assertThat(FOUND).containsExactlyInAnyOrderElementsOf(Files.readAllLines(folder.resolve("due.txt")));
    }

    @Test
    @EnabledIfSystemProperty(named = "store", matches = ".+")
    void store() throws Exception {
        FOUND.clear();
        job(null, 0, 2, true).execute();
        List<String> due = new ArrayList<>(FOUND);
        FOUND.clear();
        Path parts = Files.createDirectory(folder.resolve("parts"));
        Files.move(stop(job(null, 0, 0, false), folder), parts.resolve("saved"));
        assertThat(due).containsAll(FOUND).hasSizeGreaterThan(FOUND.size());
        FOUND.forEach(due::remove);
        Files.write(parts.resolve("due.txt"), due);
        Path archive = Files.createDirectories(STORED).resolve(System.getProperty("store") + ".zip");
        Files.deleteIfExists(archive);
        new Archiver().create("zip", archive, parts);
    }

    @BeforeEach
    void find(@InjectMiniCluster MiniCluster running) {
        cluster = running;
    }

    private Path stop(StreamExecutionEnvironment environment, Path target) throws Exception {
        SENT.drainPermits();
        JobClient job = environment.executeAsync();
        assertThat(SENT.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
        CommonTestUtils.waitForAllTaskRunning(cluster, job.getJobID(), false);
        return Path.of(URI.create(job.stopWithSavepoint(false, target.toString(), SavepointFormatType.CANONICAL)
                .get()));
    }

    @SuppressWarnings("deprecation") // The simplest source that waits, and has no state.
    private static StreamExecutionEnvironment job(Path savepoint, int from, int to, boolean ends) {
        Configuration settings = new Configuration();
        if (savepoint != null) {
            settings.set(StateRecoveryOptions.SAVEPOINT_PATH, savepoint.toUri().toString());
        }
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.getExecutionEnvironment(settings);
        DataStream<Tick> ticks = environment.addSource(new Thirds(from, to, ends));
        Pattern<Tick, ?> climb = Pattern.<Tick>begin("under")
                .where(SimpleCondition.of(tick -> tick.price().intValue() < 105))
                .next("over")
                .where(SimpleCondition.of(tick -> tick.price().intValue() >= 105))
                .followedBy("far")
                .where(SimpleCondition.of(tick -> tick.price().intValue() >= 110));
        Pattern<Swing, ?> leg = Pattern.<Swing>begin("high")
                .where(SimpleCondition.of(Swing::high))
                .next("low");
        for (Patterns patterns : List.of(
                Patterns.named("shapes", "dip").within("2h").minDrop("3%").forming(),
                Patterns.vShape().bars("7m"),
                Patterns.onTicks("climb", climb),
                Patterns.onSwings("leg", "3%", leg))) {
            TickGrep.find(ticks, patterns).map(match -> FOUND.add(spell(match))).sinkTo(new DiscardingSink<>());
        }
        return environment;
    }

    private static String spell(Match match) {
        return match.pattern() + " " + match.decidedBy() + " "
                + match.points().stream()
                        .map(tick -> tick.position() + " " + tick.close() + " " + tick.volume())
                        .toList()
                + (match.breakout() == null ? "" : " " + match.breakout().target());
    }

    /** Each symbol's ticks are in three parts, which are cut at other places for each symbol. */
    @SuppressWarnings("deprecation")
    private static final class Thirds implements SourceFunction<Tick> {
        private final int from;
        private final int to;
        private final boolean ends;
        private volatile boolean isStopped;

        Thirds(int from, int to, boolean ends) {
            this.from = from;
            this.to = to;
            this.ends = ends;
        }

        @Override
        public void run(SourceContext<Tick> context) throws InterruptedException {
            synchronized (context.getCheckpointLock()) {
                for (int symbol = 0; symbol < 12; symbol++) {
                    List<Tick> ticks = Sketches.everyShape("S" + symbol, symbol);
                    int[] cuts = {0, 1500 + 41 * symbol, 1507 + 41 * symbol, ticks.size()};
                    ticks.subList(cuts[from], cuts[to + 1])
                            .forEach(tick -> context.collect(tick.withVolume(BigDecimal.TEN)));
                }
            }
            SENT.release();
            while (!ends && !isStopped) {
                Thread.sleep(10);
            }
        }

        @Override
        public void cancel() {
            isStopped = true;
        }
    }
}
