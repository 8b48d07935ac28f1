package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.run.live.kafka.Topic;
import io.tickgrep.run.live.kafka.TopicOrigin;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KafkaIT {
    private static final String V = "A,2024-01-02T10:00:00,2024-01-02T10:01:00,2024-01-02T10:02:00,10,8,9,1,20.0000";
    private static final List<String> TICKS =
            List.of(Tape.HEADER, "A,2024-01-02 10:00,10", "A,2024-01-02 10:01,8", "A,2024-01-02 10:02,9");
    private static final String LOGIN = """
            security.protocol=SASL_PLAINTEXT
            sasl.mechanism=PLAIN
            sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username="trader" %s;
            """;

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

    static int bySymbol(int number, String line) {
        return line.charAt(1) % 3;
    }

    @Test
    void eachMatchReachesATopicExactlyOnceAcrossAKill() throws Exception {
        Tape tape = Tape.of(Tape.lines(3), folder);
        Path saved = folder.resolve("saved");
        List<String> options = Outcome.words(
                Tape.EVERY_PATTERN,
                "--checkpoint",
                saved,
                "--output",
                broker.create("matches", 1),
                broker.create("trades", 4));
        broker.send("trades", List.of(Tape.HEADER), (number, line) -> 2);
        broker.send("trades", tape.part(0, 3), KafkaIT::bySymbol);
        try (LiveRun run = LiveRun.of(options)) {
            run.await(() -> !broker.read("matches").isEmpty());
            // The kill comes before the checkpoint that would hold the matches of these.
            broker.send("trades", tape.part(1, 3), KafkaIT::bySymbol);
            Thread.sleep(300);
        }
        broker.send("trades", tape.part(2, 3), KafkaIT::bySymbol);
        try (LiveRun run = LiveRun.of(options)) {
            run.await(() -> new HashSet<>(broker.read("matches")).containsAll(tape.matches()));
            run.awaitCheckpoint(saved);
        }
        assertThat(broker.read("matches")).containsExactlyInAnyOrderElementsOf(tape.matches());
    }

    @Test
    void aBrokerThatRestartsIsWaitedFor() throws Exception {
        String trade = "{\"symbol\":\"A\",\"time\":\"2024-01-02 10:0%d\",\"price\":%d}";
        broker.create("json", 2);
        broker.send(
                "json",
                List.of(trade.formatted(0, 10), trade.formatted(1, 8), trade.formatted(2, 9)),
                (number, line) -> 1);
        Path config = Files.writeString(
                folder.resolve("kafka.properties"), LOGIN.formatted("password=\"" + Broker.PASSWORD + "\""));
        try (LiveRun run = LiveRun.of("--verbose", "--kafka-config", config, broker.addressWithLogin("json"))) {
            assertThat(run.awaitRows(1)).containsExactly(V);

            broker.close();
            try {
                run.await(() -> run.messages().contains("Waiting for kafka://"));
            } finally {
                broker.start();
            }
            broker.send("json", List.of(trade.formatted(3, 7), trade.formatted(4, 8)), (number, line) -> 1);

            assertThat(run.awaitRows(2)).hasSize(2).doesNotHaveDuplicates();
            assertThat(run.interrupt().messages())
                    .contains("5 ticks, 1 symbol, 2 matches")
                    .doesNotContain("sesame");
        }
    }

    @Test
    void anOutputBrokerThatRestartsGetsEachMatchOnce() throws Exception {
        Path feed = Walks.write(
                folder.resolve("feed.csv"),
                List.of("A,2024-01-02 10:00,10", "A,2024-01-02 10:01,8", "A,2024-01-02 10:02,9"));
        Path saved = folder.resolve("saved");
        try (LiveRun run = LiveRun.of("--checkpoint", saved, "--output", broker.create("away", 1), feed)) {
            run.await(() -> !broker.read("away").isEmpty());

            broker.close();
            try {
                Files.writeString(feed, "A,2024-01-02 10:03,7\nA,2024-01-02 10:04,8\n", StandardOpenOption.APPEND);
                Thread.sleep(3000);
            } finally {
                broker.start();
            }
            run.awaitCheckpoint(saved);
            run.await(() -> broker.read("away").size() > 1);
        }
        assertThat(broker.read("away")).hasSize(2).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"password=\"wrong-sesame\"", "password=open sesame", "password=\"open\"sesame\""})
    void aBadLoginIsToldWithoutItsSecret(String password) throws Exception {
        Path config = Files.writeString(folder.resolve("kafka.properties"), LOGIN.formatted(password));
        try (LiveRun run = LiveRun.of("--verbose", "--kafka-config", config, broker.addressWithLogin("any"))) {
            Outcome outcome = run.outcome();

            assertThat(outcome.exitCode()).isOne();
            assertThat(outcome.messages())
                    .contains("tickgrep: kafka://127.0.0.1")
                    .doesNotContain("sesame");
        }
    }

    @Test
    void aWrongAddressGetsAPlainMessage() throws Exception {
        Outcome.of("--follow", broker.address("nowhere")).assertRefused(1, "no such topic");
        Outcome.of("--follow", "--output", broker.address("nowhere"), "data/ticker.csv")
                .assertRefused(1, "no such topic");
        Outcome.of("--follow", "kafka://127.0.0.1:" + ProcessCluster.freePort() + "/trades")
                .assertRefused(1, "no broker answers");

        Outcome withPassword = Outcome.of("--follow", "kafka://trader:sesame@127.0.0.1:1/trades");
        withPassword.assertRefused(2, "--kafka-config");
        assertThat(withPassword.messages()).doesNotContain("sesame");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFeedThatIsDeletedStopsTheRun(boolean isMadeAgain) throws Exception {
        String name = "deleted-" + isMadeAgain;
        String address = broker.create(name, 1);
        String identity = identity(address);
        broker.send(name, TICKS, (number, line) -> 0);
        try (LiveRun run = LiveRun.of(address)) {
            run.awaitRows(1);
            assertThat(identity(address)).isEqualTo(identity);
            run.signal("STOP");
            broker.delete(name);
            if (isMadeAgain) {
                broker.create(name, 1);
                broker.send(name, Walks.of(1, 1, 100).lines(), (number, line) -> 0);
                assertThat(identity(address)).isNotEqualTo(identity);
                Thread.sleep(300);
            }
            run.signal("CONT");

            run.outcome().assertRefused(1, name + ": the topic was deleted");
            assertThat(run.rows()).containsExactly(V);
        }
    }

    private static String identity(String address) throws InterruptedException {
        try (TopicOrigin origin = new TopicOrigin(new Topic(address, null), null)) {
            return origin.identity();
        }
    }

    @Test
    void binaryRecordsAreNamed() throws Exception {
        broker.create("avro", 1);
        broker.send("avro", List.of("\0\0\0\0\7\bAAPL\2"), (number, line) -> 0);
        Outcome.of("--follow", broker.address("avro")).assertRefused(1, "schema registry", "console-consumer");

        broker.create("protobuf", 1);
        broker.send("protobuf", List.of("\n\4AAPL\22\003189"), (number, line) -> 0);
        Outcome.of("--follow", broker.address("protobuf")).assertRefused(1, "are binary", "console-consumer");
    }

    @Test
    void brokersThatAreSilentOrGoneDoNotStopTheStart() throws Exception {
        String address = broker.create("listed", 1);
        broker.send("listed", TICKS, (number, line) -> 0);
        try (ServerSocket one = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                ServerSocket other = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                LiveRun run = LiveRun.of(address.replace(
                        "//",
                        "//127.0.0.1:%d,127.0.0.1:%d,127.0.0.1:%d,"
                                .formatted(one.getLocalPort(), other.getLocalPort(), ProcessCluster.freePort())))) {
            assertThat(run.awaitRows(1)).containsExactly(V);
            assertThat(run.messages()).doesNotContain("does not answer");
        }
    }
}
