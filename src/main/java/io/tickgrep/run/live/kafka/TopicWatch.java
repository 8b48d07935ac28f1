package io.tickgrep.run.live.kafka;

import io.tickgrep.run.internal.Retries;
import io.tickgrep.run.live.Bulletin;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/**
 * Stops a task whose topic is deleted, and tells when the brokers are away. Kafka's clients would wait for such a topic
 * in silence, and then take a new one of its name for the same.
 */
final class TopicWatch implements AutoCloseable {
    /** Too short to delete a topic, make it again, fill it and have a client find it. */
    private static final int MOST_MILLISECONDS_UNCHECKED = 300;

    private final Topic topic;
    private final Consumer<Bulletin> notices;
    private final Admin admin;
    private @Nullable KafkaFuture<TopicDescription> answer;

    /** By the wall clock, which alone goes on while a laptop sleeps. */
    private long askedAt;

    private long checkedAt;
    private boolean isAway;

    TopicWatch(Topic topic, Consumer<Bulletin> notices) {
        this.topic = topic;
        this.notices = notices;
        try {
            admin = topic.admin();
        } catch (KafkaException failure) {
            throw topic.explain(failure);
        }
    }

    Admin admin() {
        return admin;
    }

    /** Judges the last answer, if it has come, and asks again. It never waits. */
    void look() throws InterruptedException {
        if (answer != null) {
            if (!answer.isDone()) {
                return;
            }
            judge(answer);
            checkedAt = Math.max(checkedAt, askedAt);
        }
        askedAt = System.currentTimeMillis();
        answer = topic.describe(admin);
    }

    /** Waits for an answer if there is no recent one, as after a pause. Brokers that are away are left to the client. */
    void check() throws InterruptedException {
        long start = System.currentTimeMillis();
        if (start - checkedAt > MOST_MILLISECONDS_UNCHECKED) {
            judge(topic.describe(admin));
            // After a slow answer the next question waits as long, so that asking never takes most of the task's time.
            long end = System.currentTimeMillis();
            checkedAt = end + (end - start);
        }
    }

    private void judge(KafkaFuture<TopicDescription> description) throws InterruptedException {
        try {
            if (!description.get().topicId().toString().equals(topic.id())) {
                throw deleted();
            }
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof UnknownTopicOrPartitionException) {
                throw deleted();
            }
        }
    }

    private RuntimeException deleted() {
        return Retries.failureFor(topic.refusal(
                "the topic was deleted while the run went on. Once there is a new one of that name, start the run again."
                        + " If it is the feed, that takes a new --checkpoint folder."));
    }

    void tellAway() {
        if (!isAway) {
            isAway = true;
            tell("Waiting for " + topic + ", which does not answer.");
        }
    }

    void tellBack(String doing) {
        if (isAway) {
            isAway = false;
            tell(doing + " " + topic + " again.");
        }
    }

    void tell(String text) {
        notices.accept(new Bulletin.Notice(false, text));
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
