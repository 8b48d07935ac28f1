package io.tickgrep.run.live.kafka;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.Serializable;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterResult;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** A Kafka topic that has been found, and how to connect to it. */
public final class Topic implements Serializable {
    private static final long serialVersionUID = 1;
    private static final Pattern ADDRESS = Pattern.compile("(?i)kafka://([\\w.,:\\[\\]-]+)/([\\w.-]+)/?");
    private static final Pattern MISSING_CLASS = Pattern.compile("No LoginModule found|Class .* could not be found");

    /** Less than half the time for an answer, so that a question that met a silent broker is put to another. */
    private static final int MILLISECONDS_FOR_A_BROKER = 3000;

    private static final int MILLISECONDS_TO_ANSWER = 7000;

    /** In milliseconds. Once a run has begun, a broker that is away is waited for. */
    static final String FOR_EVER = Integer.toString(Integer.MAX_VALUE / 2);

    private final String servers;
    private final String name;
    private final ClientSettings settings;

    /** The one of the servers that answered, and the brokers that it knows to be up. */
    private final String liveServers;

    private final String clusterId;
    private final String id;
    private final int partitionCount;

    /** Refuses, within seconds, brokers that do not answer and a topic that is not there. The file holds properties. */
    public Topic(String address, @Nullable String file) throws InterruptedException {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            // It is not quoted, as it may hold a password.
            throw new BadUsage("a topic is written kafka://HOST:PORT/TOPIC, with commas between several brokers."
                    + " A user name, a password and other settings go in the file of --kafka-config.");
        }
        List<String> listed = Stream.of(parts.group(1).split(","))
                .map(server -> server.matches(".*:\\d+") ? server : server + ":9092")
                .toList();
        servers = String.join(",", listed);
        name = parts.group(2);
        settings = new ClientSettings(file);
        List<Admin> admins = new ArrayList<>();
        try {
            Answer first = firstAnswer(listed, admins);
            liveServers = Stream.concat(
                            Stream.of(first.server()),
                            first.cluster().nodes().get().stream()
                                    .map(node -> Utils.formatAddress(node.host(), node.port())))
                    .distinct()
                    .collect(Collectors.joining(","));
            clusterId = String.valueOf(first.cluster().clusterId().get());
            TopicDescription description = describe(first.admin()).get();
            id = description.topicId().toString();
            partitionCount = description.partitions().size();
        } catch (ExecutionException | KafkaException | IllegalArgumentException | SecurityException failure) {
            throw explain(failure);
        } finally {
            admins.forEach(admin -> admin.close(Duration.ZERO));
        }
    }

    private record Answer(String server, Admin admin, DescribeClusterResult cluster) {}

    /** All are asked at once. Kafka's own clients pick one at random, and wait half a minute for it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Each failure is taken from its answer.
    private Answer firstAnswer(List<String> listed, List<Admin> admins) throws InterruptedException {
        BlockingQueue<Answer> answers = new LinkedBlockingQueue<>();
        Exception problem = new TimeoutException();
        for (String server : listed) {
            try {
                Admin admin = admin(server);
                admins.add(admin);
                Answer answer = new Answer(server, admin, admin.describeCluster());
                answer.cluster().nodes().whenComplete((nodes, failure) -> answers.add(answer));
            } catch (KafkaException failure) {
                problem = failure;
            }
        }
        for (int heard = 0; heard < admins.size(); heard++) {
            Answer answer = answers.take();
            try {
                answer.cluster().nodes().get();
                return answer;
            } catch (ExecutionException failure) {
                problem = failure.getCause() instanceof TimeoutException ? problem : failure;
            }
        }
        throw explain(problem);
    }

    String name() {
        return name;
    }

    /** It differs for a topic that was deleted and made again. */
    String id() {
        return id;
    }

    String clusterId() {
        return clusterId;
    }

    /** Those that it had when it was found. */
    List<TopicPartition> partitions() {
        return partitions(partitionCount);
    }

    List<TopicPartition> partitions(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new TopicPartition(name, number))
                .toList();
    }

    /** Some defaults, which the user's properties outrank. */
    Properties properties(Map<String, String> defaults) {
        Properties all = settings.over(defaults);
        all.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, liveServers);
        return all;
    }

    /** Its questions time out within seconds. */
    Admin admin() {
        return admin(liveServers);
    }

    private Admin admin(String brokers) {
        Properties properties = settings.over(Map.of());
        properties.put(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, brokers);
        properties.put(AdminClientConfig.SOCKET_CONNECTION_SETUP_TIMEOUT_MS_CONFIG, MILLISECONDS_FOR_A_BROKER);
        properties.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, MILLISECONDS_FOR_A_BROKER);
        properties.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, MILLISECONDS_TO_ANSWER);
        return Admin.create(properties);
    }

    KafkaFuture<TopicDescription> describe(Admin admin) {
        return admin.describeTopics(List.of(name))
                .allTopicNames()
                .thenApply(topics -> topics.values().iterator().next());
    }

    /** Refuses the topic that is the feed of that name. */
    public Topic checkedAsOutput(String feed) {
        if (toString().equals(feed)) {
            throw new BadUsage("--output names the topic that is followed. Give the matches one of their own.");
        }
        return this;
    }

    /** It has no cause, as Kafka's own messages may quote a setting. */
    Refusal explain(Exception failure) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        String said = settings.withoutSecrets(
                root instanceof FileSystemException ? root.toString() : String.valueOf(root.getMessage()));
        if (root instanceof TimeoutException) {
            return refusal("no broker answers at " + servers + ". Check the address, and whether it needs the TLS or"
                    + " SASL settings of --kafka-config.");
        }
        if (root instanceof UnknownTopicOrPartitionException) {
            return refusal("there is no such topic. Check its name, or create it.");
        }
        if (root instanceof ClassNotFoundException
                || MISSING_CLASS.matcher(said).find()) {
            return refusal("--kafka-config names a class that is not in tickgrep. Add its jar with java -cp, or with"
                    + " flink run -C, as docs/kafka.md shows. Kafka says: " + said);
        }
        if (root instanceof AuthorizationException) {
            return refusal("the login lacks an access right. A feed needs Read on its topic. An output needs Write, and"
                    + " with checkpoints also Read, and Write on the transactional ids that begin with "
                    + TopicSink.TRANSACTION_PREFIX + ". Kafka says: " + said);
        }
        boolean isOfLogin = ExceptionUtils.indexOfType(failure, AuthenticationException.class) >= 0;
        return refusal((isOfLogin ? "the login failed. Check --kafka-config. Kafka says: " : "") + said);
    }

    Refusal refusal(String problem) {
        return new Refusal(SafeText.escape(this + ": " + problem));
    }

    @Override
    public String toString() {
        return "kafka://" + servers + "/" + name;
    }
}
