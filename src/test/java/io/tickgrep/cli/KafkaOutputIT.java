package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.write.alert.Receiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.clients.producer.Partitioner;
import org.apache.kafka.common.Cluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KafkaOutputIT {
    private static final Walks WALKS = Walks.of(1, 3, 300);

    private static Broker broker;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path home) throws Exception {
        broker = new Broker(home);
    }

    @AfterAll
    static void stop() {
        broker.close();
    }

    /** Holds a process's first transaction open, after its first record, until a file is made. */
    public static final class Stalling implements Partitioner {
        private static final AtomicInteger RECORDS = new AtomicInteger();
        private Path leave;

        @Override
        public void configure(Map<String, ?> settings) {
            leave = Path.of(settings.get("stall.until").toString());
        }

        @Override
        public int partition(String topic, Object key, byte[] keyBytes, Object value, byte[] bytes, Cluster cluster) {
            if (RECORDS.incrementAndGet() > 1) {
                while (!Files.exists(leave)) {
                    ThreadUtils.sleepQuietly(Duration.ofMillis(20));
                }
            }
            return 0;
        }

        @Override
        public void close() {}
    }

    private List<String> options(String topic, String... settings) throws Exception {
        return Outcome.words(
                "--kafka-config",
                Files.write(folder.resolve("kafka.properties"), List.of(settings)),
                "--checkpoint",
                folder.resolve("saved"),
                "--output",
                broker.create(topic, 1),
                WALKS.write(folder.resolve("feed.csv")));
    }

    private List<String> stalling(String topic, int timeout) throws Exception {
        return options(
                topic,
                "transaction.timeout.ms=" + timeout,
                "partitioner.class=" + Stalling.class.getName(),
                "stall.until=" + folder.resolve("leave"));
    }

    private static boolean hasOpenTransaction() {
        return broker.transactions().containsValue(TransactionState.ONGOING);
    }

    private void assertDeliversEachOnce(LiveRun run, String topic) throws InterruptedException {
        run.await(() -> broker.read(topic).size() >= WALKS.vShapes().size());
        run.awaitCheckpoint(folder.resolve("saved"));
        assertThat(Walks.firstSevenColumns(broker.read(topic))).containsExactlyInAnyOrderElementsOf(WALKS.vShapes());
    }

    @Test
    void aPauseThatOutlastsATransactionLosesNothing() throws Exception {
        try (LiveRun run = LiveRun.of(stalling("paused", 3000))) {
            run.await(KafkaOutputIT::hasOpenTransaction);
            run.signal("STOP");
            run.await(() -> !hasOpenTransaction());
            Files.createFile(folder.resolve("leave"));
            run.signal("CONT");

            assertDeliversEachOnce(run, "paused");
            assertThat(run.interrupt().messages())
                    .contains(" " + WALKS.vShapes().size() + " matches");
        }
    }

    /** In time, the run must end the transaction itself, or readers would wait for a quarter of an hour. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aKillBetweenACheckpointAndItsCommitLosesNothing(boolean resumesInTime) throws Exception {
        String topic = "killed-" + resumesInTime;
        List<String> options = stalling(topic, resumesInTime ? 900_000 : 3000);
        try (LiveRun run = LiveRun.of(options)) {
            run.await(KafkaOutputIT::hasOpenTransaction);
            run.signal("STOP");
            run.await(() -> resumesInTime || !hasOpenTransaction());
        }
        assertThat(broker.read(topic)).isEmpty();
        Files.createFile(folder.resolve("leave"));
        Path before = folder.resolve("before");
        copy(folder.resolve("saved"), before);
        try (LiveRun run = LiveRun.of(options)) {
            assertDeliversEachOnce(run, topic);
        }

        // As if that run had been killed after its commit, and before its first checkpoint.
        copy(before, folder.resolve("saved"));
        try (LiveRun run = LiveRun.of(options)) {
            assertDeliversEachOnce(run, topic);
        }
        if (resumesInTime) {
            copy(before, folder.resolve("saved"));
            broker.trim(topic);
            try (LiveRun run = LiveRun.of(options)) {
                run.await(() -> run.messages().contains("a second time")
                        && !broker.read(topic).isEmpty());
                run.interrupt();
            }
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        FileUtils.deleteDirectory(to.toFile());
        FileUtils.copyDirectory(from.toFile(), to.toFile());
    }

    @Test
    void feedsOfOneNameHaveTheirOwnTransactions() throws Exception {
        String output = broker.create("shared", 1);
        Set<String> before = broker.transactions().keySet();
        try (LiveRun one = LiveRun.of(in("nyse", output));
                LiveRun other = LiveRun.of(in("lse", output))) {
            one.await(() -> broker.read("shared").size() >= 2 * WALKS.vShapes().size());
            other.awaitCheckpoint(folder.resolve("lse/saved"));
        }
        Set<String> ids = new HashSet<>(broker.transactions().keySet());
        ids.removeAll(before);
        assertThat(ids).hasSize(2);
        assertThat(broker.read("shared")).hasSize(2 * WALKS.vShapes().size());
    }

    private List<String> in(String exchange, String output) throws IOException {
        Path home = Files.createDirectory(folder.resolve(exchange));
        return Outcome.words(
                "--checkpoint", home.resolve("saved"), "--output", output, WALKS.write(home.resolve("today.csv")));
    }

    @Test
    void anotherProgramsSettingsDoNoHarm() throws Exception {
        List<String> options = options(
                "borrowed",
                "group.id=billing",
                "enable.auto.commit=true",
                "transactional.id=billing",
                "acks=1",
                "key.serializer=org.apache.kafka.common.serialization.StringSerializer",
                "value.serializer=io.confluent.kafka.serializers.KafkaAvroSerializer",
                "key.deserializer=org.apache.kafka.common.serialization.StringDeserializer",
                "value.deserializer=io.confluent.kafka.serializers.KafkaAvroDeserializer");
        String feed = broker.create("lent", 1);
        broker.send("lent", Outcome.words(Tape.HEADER, WALKS.lines()), (number, line) -> 0);
        try (LiveRun run = LiveRun.of(options.subList(0, options.size() - 1), feed)) {
            assertDeliversEachOnce(run, "borrowed");
        }
        try (Admin admin = Admin.create(broker.client())) {
            assertThat(admin.listGroups().all().get()).isEmpty();
        }
        assertThat(broker.transactions()).doesNotContainKey("billing");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theSummaryInABacklogCountsWhatTheTopicGot(boolean isCheckpointed) throws Exception {
        String topic = "counted-" + isCheckpointed;
        try (LiveRun run = LiveRun.of(
                isCheckpointed ? List.of("--checkpoint", folder.resolve("saved")) : List.of(),
                "--output",
                broker.create(topic, 1),
                Walks.of(1, 10, 200_000).write(folder.resolve("feed.csv")))) {
            run.await(() -> !broker.read(topic).isEmpty());

            String summary = run.interrupt().messages().replace(",", "");

            assertThat(summary)
                    .contains(" " + broker.read(topic).size() + " matches")
                    .doesNotContain("2000000 ticks");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDeletedOutputStopsTheRun(boolean isCheckpointed) throws Exception {
        String topic = "deleted-" + isCheckpointed;
        List<String> options = options(topic);
        try (LiveRun run = LiveRun.of(isCheckpointed ? options : options.subList(4, options.size()))) {
            run.await(() -> !broker.read(topic).isEmpty());
            broker.delete(topic);
            Files.writeString(
                    folder.resolve("feed.csv"),
                    "Z,1700000001,10\nZ,1700000002,8\nZ,1700000003,9\n",
                    StandardOpenOption.APPEND);

            run.outcome().assertRefused(1, topic + ": the topic was deleted");
        }
    }

    @Test
    void aNoticeOfAlertsIsNoRecordOfTheTopic() throws Exception {
        try (Receiver receiver = new Receiver();
                LiveRun run = LiveRun.of("--webhook", receiver.url(), options("alerted"))) {
            run.await(() -> run.messages().contains("only the last 10"));

            assertDeliversEachOnce(run, "alerted");
        }
    }
}
