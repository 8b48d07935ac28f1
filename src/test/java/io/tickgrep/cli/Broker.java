package io.tickgrep.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Future;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.admin.TransactionListing;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Time;

/** A real Kafka broker in this process, on loopback. It has a plain port, and one that asks for a password. */
final class Broker implements AutoCloseable {
    static final String PASSWORD = "open-sesame";

    private final int plainPort = ProcessCluster.freePort();
    private final int loginPort = ProcessCluster.freePort();
    private final Properties settings = new Properties();
    private KafkaRaftServer server;

    /** Each of the further settings is a line of a properties file. */
    Broker(Path folder, String... further) throws Exception {
        settings.load(new StringReader("""
                process.roles=broker,controller
                node.id=1
                listeners=PLAINTEXT://127.0.0.1:%d,SASL_PLAINTEXT://127.0.0.1:%d,CONTROLLER://127.0.0.1:%3$d
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@127.0.0.1:%3$d
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT
                sasl.enabled.mechanisms=PLAIN
                listener.name.sasl_plaintext.plain.sasl.jaas.config=\
                org.apache.kafka.common.security.plain.PlainLoginModule required user_trader="%4$s";
                offsets.topic.replication.factor=1
                offsets.topic.num.partitions=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                transaction.state.log.num.partitions=1
                transaction.abort.timed.out.transaction.cleanup.interval.ms=200
                log.cleaner.enable=false
                """.formatted(plainPort, loginPort, ProcessCluster.freePort(), PASSWORD)));
        settings.load(new StringReader(String.join("\n", further)));
        settings.put("log.dirs", folder.toString());
        new org.apache.kafka.metadata.storage.Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .setControllerListenerName("CONTROLLER")
                .addDirectory(folder.toString())
                .setMetadataLogDirectory(folder.toString())
                .run();
        start();
    }

    void start() {
        server = new KafkaRaftServer(new KafkaConfig(settings), Time.SYSTEM);
        server.startup();
    }

    /** Returns its address. */
    String create(String topic, int partitions) throws Exception {
        try (Admin admin = Admin.create(client())) {
            admin.createTopics(List.of(new NewTopic(topic, partitions, (short) 1)))
                    .all()
                    .get();
        }
        return address(topic);
    }

    /** Drops all the records that the topic has, as its retention would. */
    void trim(String topic) throws Exception {
        try (Admin admin = Admin.create(client())) {
            Map<TopicPartition, RecordsToDelete> all = new HashMap<>();
            admin.describeTopics(List.of(topic))
                    .allTopicNames()
                    .get()
                    .get(topic)
                    .partitions()
                    .forEach(partition -> all.put(
                            new TopicPartition(topic, partition.partition()), RecordsToDelete.beforeOffset(-1)));
            admin.deleteRecords(all).all().get();
        }
    }

    /** Returns once the topic can be made again. */
    void delete(String topic) throws Exception {
        try (Admin admin = Admin.create(client())) {
            admin.deleteTopics(List.of(topic)).all().get();
        }
    }

    String address(String topic) {
        return "kafka://127.0.0.1:" + plainPort + "/" + topic;
    }

    String addressWithLogin(String topic) {
        return "kafka://127.0.0.1:" + loginPort + "/" + topic;
    }

    /** A record for each line. The partition is chosen by its number and its text. */
    void send(String topic, List<String> lines, ToIntBiFunction<Integer, String> partition) throws Exception {
        Properties properties = client();
        // A new partition refuses the first batch now and then, and a second must not overtake it.
        properties.put(ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION, 1);
        List<Future<?>> receipts = new ArrayList<>();
        try (KafkaProducer<String, String> producer =
                new KafkaProducer<>(properties, new StringSerializer(), new StringSerializer())) {
            for (String line : lines) {
                receipts.add(producer.send(
                        new ProducerRecord<>(topic, partition.applyAsInt(receipts.size(), line), null, line)));
            }
        }
        for (Future<?> receipt : receipts) {
            receipt.get();
        }
    }

    /** All that is committed in a topic of one partition. */
    List<String> read(String topic) {
        Properties properties = client();
        properties.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        // Closing waits for the last fetch, which finds nothing.
        properties.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 100);
        List<TopicPartition> only = List.of(new TopicPartition(topic, 0));
        List<String> lines = new ArrayList<>();
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(properties, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(only);
            consumer.seekToBeginning(only);
            long end = consumer.endOffsets(only).get(only.get(0));
            while (consumer.position(only.get(0)) < end) {
                consumer.poll(Duration.ofMillis(100)).forEach(record -> lines.add(record.value()));
            }
        }
        return lines;
    }

    /** The transactional ids that the broker knows, with the state of each. */
    Map<String, TransactionState> transactions() {
        try (Admin admin = Admin.create(client())) {
            return admin.listTransactions().all().toCompletionStage().toCompletableFuture().join().stream()
                    .collect(Collectors.toMap(TransactionListing::transactionalId, TransactionListing::state));
        }
    }

    Properties client() {
        Properties properties = new Properties();
        properties.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, "127.0.0.1:" + plainPort);
        return properties;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }
}
