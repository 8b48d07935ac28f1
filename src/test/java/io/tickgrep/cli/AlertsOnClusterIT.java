package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.write.alert.Receiver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.flink.client.program.ClusterClient;
import org.apache.flink.runtime.client.JobStatusMessage;
import org.apache.flink.test.junit5.InjectClusterClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class AlertsOnClusterIT extends OnMiniCluster {
    private Receiver receiver;
    private List<String> command;

    @BeforeEach
    void start() throws IOException {
        receiver = new Receiver();
        command = List.of("--webhook", receiver.url(), "--message={symbol} at {end_price}", "data/ticker.csv");
    }

    @AfterEach
    void stop() {
        receiver.close();
    }

    private void assertPostsWhenDetached(Object... options) throws Exception {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(messages, new PrintStream(messages, true, StandardCharsets.UTF_8), false);

        Main.run(
                terminal,
                Caller.JOB_MANAGER,
                Outcome.words(Outcome.words(options), command).toArray(String[]::new));

        RestApi.await(receiver::taken, bodies -> !bodies.isEmpty());
        assertThat(receiver.taken()).containsExactly("ACME at 24");
        assertThat(messages.toString(StandardCharsets.UTF_8)).contains("will be posted");
    }

    @Test
    void aDetachedScanNeedsNoOutput() throws Exception {
        assertPostsWhenDetached();
    }

    @Test
    void theClientOfAFeedHearsWhatTheWebhookSaid() {
        receiver.answerOnce(503).answerOnce(400);

        Outcome.of("--follow", command).assertRefused(1, "answered 503", "answered 400", "1 alert unsent");
    }

    @Test
    void aDetachedFeedNeedsNoTopic(@InjectClusterClient ClusterClient<?> client) throws Exception {
        assertPostsWhenDetached("--follow", "--parallelism=2");

        for (JobStatusMessage job : client.listJobs().get()) {
            if (!job.getJobState().isTerminalState()) {
                client.cancel(job.getJobId()).get();
            }
        }
    }
}
