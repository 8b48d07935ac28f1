package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.examples.Archiver;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.flink.connector.kafka.sink.internal.FlinkKafkaInternalProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Resumes a run of 0.2.0 from topic to topic, which was killed between a checkpoint and its commit. It was stored by
 * {@code mvn test -Dtest=StoredKafkaCheckpointIT#store -Dreleased=JAR}.
 */
class StoredKafkaCheckpointIT {
    private static final Path STORED = Path.of("src/test/resources/io/tickgrep/kafka-checkpoints/0.2.0.zip");

    /** How Flink's connector stores a transaction to commit: a version, a length, the epoch, the producer and the id. */
    private static final Pattern PENDING =
            Pattern.compile("(?s)\\x00{3}\\x01\\x00{3}\\x3d(.{10})\\x00\\x31(tickgrep-.{36}-0-\\d)");

    @TempDir
    Path folder;

    @Test
    void isResumedAndItsTransactionCommitted(@TempDir Path home) throws Exception {
        new Expander().expand(STORED, folder);
        List<String> before = Files.readAllLines(folder.resolve("before.csv"));
        List<String> after = Files.readAllLines(folder.resolve("after.csv"));
        Tape tape = Tape.of(Stream.concat(before.stream(), after.stream()).toList(), folder);
        List<String> expected = withoutDips(tape.matches());
        Matcher pending = pending(folder.resolve("saved"));
        ByteBuffer numbers = ByteBuffer.wrap(pending.group(1).getBytes(StandardCharsets.ISO_8859_1));
        short epoch = numbers.getShort();
        long producerId = numbers.getLong();
        String id = pending.group(2);
        try (Broker broker = new Broker(home)) {
            List<String> options = options(broker, folder.resolve("saved"));
            // A new broker numbers its producers from 0, and each start of one raises its epoch.
            for (long earlier = 0; earlier < producerId; earlier++) {
                leaveOpen(broker, "other-" + earlier, List.of());
            }
            for (int earlier = 0; earlier < epoch; earlier++) {
                leaveOpen(broker, id, List.of());
            }
            assertThat(leaveOpen(broker, id, Files.readAllLines(folder.resolve("pending.csv"))))
                    .containsExactly(producerId, (long) epoch);
            leaveOpen(broker, id.replaceAll("\\d$", "7"), List.of("a match since the checkpoint"));
            send(broker, tape.lines());

            try (LiveRun run = LiveRun.of(options)) {
                run.await(() -> new HashSet<>(broker.read("matches")).containsAll(expected));
                run.awaitCheckpoint(folder.resolve("saved"));
                assertThat(run.interrupt().messages()).contains("Resuming", after.size() + " ticks");
            }
            try (LiveRun run = LiveRun.of(options)) {
                run.awaitCheckpoint(folder.resolve("saved"));
            }
            assertThat(withoutDips(broker.read("matches"))).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    /** In 0.2.0 they had no default window, so its own differ from those of a run on a file today. */
    private static List<String> withoutDips(List<String> matches) {
        return matches.stream()
                .filter(match -> !match.matches("\\w+,(dip|spike),.*"))
                .toList();
    }

    /** Returns the producer's number and its epoch. */
    private static List<Long> leaveOpen(Broker broker, String id, List<String> lines) {
        Properties properties = broker.client();
        properties.put(ProducerConfig.KEY_SERIALIZER_CLASS_CONFIG, StringSerializer.class);
        properties.put(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG, StringSerializer.class);
        properties.put(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, 900_000);
        FlinkKafkaInternalProducer<String, String> producer = new FlinkKafkaInternalProducer<>(properties, id);
        try {
            producer.initTransactions();
            producer.beginTransaction();
            lines.forEach(line -> producer.send(new ProducerRecord<>("matches", line)));
            producer.flush();
            return List.of(producer.getProducerId(), (long) producer.getEpoch());
        } finally {
            producer.close(Duration.ZERO);
        }
    }

    private static Matcher pending(Path saved) throws Exception {
        try (Stream<Path> files = Files.walk(saved)) {
            List<Path> metadata =
                    files.filter(file -> file.endsWith("_metadata")).toList();
            assertThat(metadata).hasSize(1);
            Matcher pending = PENDING.matcher(Files.readString(metadata.get(0), StandardCharsets.ISO_8859_1));
            assertThat(pending.find()).as("a transaction is pending").isTrue();
            return pending;
        }
    }

    private static List<String> options(Broker broker, Path saved) throws Exception {
        return Outcome.words(
                Tape.EVERY_PATTERN,
                "--checkpoint",
                saved,
                "--output",
                broker.create("matches", 1),
                broker.create("trades", 2));
    }

    private static void send(Broker broker, List<String> lines) throws Exception {
        broker.send(
                "trades",
                Stream.concat(Stream.of(Tape.HEADER), lines.stream()).toList(),
                (number, line) -> line.charAt(1) % 2);
    }

    @Test
    @EnabledIfSystemProperty(named = "released", matches = ".+")
    void store(@TempDir Path home) throws Exception {
        Tape tape = Tape.of(Tape.lines(2).subList(0, 1600), folder);
        Path parts = Files.createDirectory(folder.resolve("parts"));
        try (Broker broker = new Broker(home)) {
            List<String> options = options(broker, parts.resolve("saved"));
            send(broker, tape.part(0, 2));
            try (LiveRun run = new LiveRun(new ProcessBuilder(Outcome.words(
                    "java", "-jar", System.getProperty("released"), "--follow", "--format=csv", options)))) {
                run.await(() -> !broker.read("matches").isEmpty());
            }
            Files.write(parts.resolve("pending.csv"), broker.read("matches"));
        }
        pending(parts.resolve("saved"));
        Files.write(parts.resolve("before.csv"), tape.part(0, 2));
        Files.write(parts.resolve("after.csv"), tape.part(1, 2));
        Files.createDirectories(STORED.getParent());
        Files.deleteIfExists(STORED);
        new Archiver().create("zip", STORED, parts);
    }
}
