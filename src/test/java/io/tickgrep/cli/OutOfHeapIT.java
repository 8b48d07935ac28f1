package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.run.host.HeapWatch;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Live runs as processes with a small heap, under the command's collector and those of {@code java -jar}. */
class OutOfHeapIT {
    @TempDir
    static Path home;

    @TempDir
    Path temporary;

    @BeforeAll
    static void writeMoreSymbolsThanFit() throws IOException {
        try (Writer rows = Files.newBufferedWriter(home.resolve("feed.csv"))) {
            rows.write("symbol,time,price\n");
            for (int row = 0; row < 3_000_000; row++) {
                rows.write("S" + row + "," + (1_700_000_000 + row / 1000) + ",10\n");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Parallel", "G1", "Serial"})
    void aRunOutOfHeapEndsWithTheMessageAndLeavesNothing(String collector) throws Exception {
        try (LiveRun run = new LiveRun(java(collector, Main.class, "--follow", home.resolve("feed.csv")))) {
            Outcome outcome = run.outcome();
            assertThat(outcome.messages()).containsOnlyOnce("tickgrep: out of memory. Give Java more");
            assertThat(outcome.exitCode()).isEqualTo(1);
        }
        assertThat(temporary).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Parallel", "G1", "Serial"})
    void aRunThatGetsOnInAFullHeapIsLeftAlone(String collector) throws Exception {
        assertThat(Outcome.ofProcess(java(collector, CrowdedRun.class))).isEqualTo(new Outcome(0, "finished", ""));
    }

    private ProcessBuilder java(String collector, Class<?> main, Object... arguments) {
        return new ProcessBuilder(Outcome.words(
                Jvm.JAVA,
                List.of("-Xmx80m", "-XX:+Use" + collector + "GC", "-XX:NewRatio=4", Jvm.NO_OPTIMIZING),
                "-Djava.io.tmpdir=" + temporary,
                List.of("-cp", System.getProperty("java.class.path"), main.getName()),
                List.of(arguments)));
    }

    /** Keeps replacing what fills three quarters of the heap, beside Java's own and the watch's reserve. */
    static final class CrowdedRun {
        public static void main(String[] arguments) throws Exception {
            HeapWatch.during(CrowdedRun::churn, System.err);
            System.out.print("finished");
        }

        private static void churn() {
            byte[][] held = new byte[(int) (Runtime.getRuntime().maxMemory() * 3 / 4 / 1024)][];
            while (millisecondsCollecting() < 3000) {
                for (int index = 0; index < held.length; index++) {
                    held[index] = new byte[1000];
                }
            }
        }

        private static long millisecondsCollecting() {
            return ManagementFactory.getGarbageCollectorMXBeans().stream()
                    .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                    .sum();
        }
    }
}
