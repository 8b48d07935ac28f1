package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A detached run on a cluster, which is submitted twice, stopped by {@code flink stop} and resumed. */
class StoppedJobIT {
    @TempDir
    Path folder;

    @Test
    void theSameCommandGoesOnFromTheSavepoint() throws Exception {
        Walks walks = Walks.of(1, 1, 300);
        Path savepoints = folder.resolve("savepoints");
        try (Broker broker = new Broker(Files.createDirectory(folder.resolve("broker")));
                ProcessCluster cluster = new ProcessCluster(folder, "")) {
            cluster.startSession();
            cluster.addTaskManager();
            List<String> submit = Outcome.words(
                    "run",
                    "-d",
                    ProcessCluster.JAR,
                    "--follow",
                    "--format=csv",
                    "--checkpoint",
                    folder.resolve("saved"),
                    "--output",
                    broker.create("found", 1),
                    broker.create("ticks", 1));
            broker.send("ticks", Outcome.words(Tape.HEADER, walks.lines().subList(0, 150)), (number, line) -> 0);
            cluster.rest()
                    .await(
                            "/overview",
                            overview -> overview.path("slots-available").asInt() == 2);

            assertThat(Outcome.ofProcess(cluster.flink(submit)).succeeded().messages())
                    .contains("Starting afresh");
            RestApi.await(() -> broker.read("found"), found -> !found.isEmpty());
            String job = cluster.rest().awaitRunningJob();
            Outcome.ofProcess(cluster.flink(submit)).assertRefused(1, "is in use by the Flink job " + job);
            Outcome.ofProcess(cluster.flink("stop", "-p", savepoints, job)).succeeded();

            Path moved = Files.move(savepoints, folder.resolve("moved"));
            Outcome.ofProcess(cluster.flink(submit)).assertRefused(1, "flink stop ended", "flink run -s");
            Files.move(moved, savepoints);
            broker.send("ticks", walks.lines().subList(150, 300), (number, line) -> 0);
            assertThat(Outcome.ofProcess(cluster.flink(submit)).succeeded().messages())
                    .contains("Resuming from " + savepoints);

            List<String> found = RestApi.await(
                    () -> broker.read("found"),
                    rows -> rows.size() >= walks.vShapes().size());
            assertThat(Walks.firstSevenColumns(found)).isEqualTo(walks.vShapes());
        }
    }
}
