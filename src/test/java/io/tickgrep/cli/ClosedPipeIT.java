package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.write.alert.Receiver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs whose reader has left, as {@code head} does. */
class ClosedPipeIT {

    @Test
    void aRunThatOnlyPrintsEndsQuietly() throws IOException {
        assertThat(messagesOf("data/ticker.csv")).isEmpty();
    }

    @Test
    void theReportIsStillWritten(@TempDir Path folder) throws IOException {
        Path report = folder.resolve("report.html");

        assertThat(messagesOf("--report=" + report, "data/ticker.csv")).contains("1 match");
        assertThat(report).content(StandardCharsets.UTF_8).contains("\"matchCount\":1");
    }

    @Test
    void theAlertsAreStillSent() throws IOException {
        try (Receiver receiver = new Receiver()) {
            assertThat(messagesOf("--webhook=" + receiver.url(), "data/ticker.csv"))
                    .contains("Sent 1 alert.");
            assertThat(receiver.taken()).hasSize(1);
        }
    }

    private static String messagesOf(String... words) throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        try (Pipe.SinkChannel sink = pipe.sink()) {
            Terminal terminal = new Terminal(
                    new StandardOutput(Channels.newOutputStream(sink)),
                    new PrintStream(messages, true, StandardCharsets.UTF_8),
                    false);
            assertThat(Main.run(terminal, Caller.USER, words)).isZero();
        }
        return messages.toString(StandardCharsets.UTF_8);
    }
}
