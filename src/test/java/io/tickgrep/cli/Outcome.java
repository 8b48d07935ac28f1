package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** How a run ended. */
public record Outcome(int exitCode, String results, String messages) {
    static final String TICKER_TABLE = """
            symbol  start_time           bottom_time          end_time             start_price  bottom_price  end_price  falls  drop_pct
            ACME    2018-09-17T02:00:04  2018-09-17T02:00:07  2018-09-17T02:00:08           25            14         24      3   44.0000
            """;

    /** What is said of that sample, with no word from Java, Flink or a logger. */
    static final String TICKER_SUMMARY = "Read .*\\n(.*--max-jump.*\\n)?11 ticks, 1 symbol, 1 match in .* s\\n";

    /** Runs tickgrep in this process. */
    public static Outcome of(Object... arguments) {
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int exitCode = Main.run(
                new Terminal(results, new PrintStream(messages, true, StandardCharsets.UTF_8), false),
                Caller.USER,
                words(arguments).toArray(String[]::new));
        return new Outcome(
                exitCode, results.toString(StandardCharsets.UTF_8), messages.toString(StandardCharsets.UTF_8));
    }

    static Outcome ofProcess(ProcessBuilder command) throws IOException, InterruptedException {
        Path results = Files.createTempFile("results", ".txt");
        Path messages = Files.createTempFile("messages", ".txt");
        Process process = command.redirectOutput(results.toFile())
                .redirectError(messages.toFile())
                .start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("ended").isTrue();
            return new Outcome(process.exitValue(), Files.readString(results), Files.readString(messages));
        } finally {
            process.destroyForcibly();
            Files.delete(results);
            Files.delete(messages);
        }
    }

    /** Lists are taken apart, and everything else is spelled. */
    static List<String> words(Object... arguments) {
        return Stream.of(arguments)
                .flatMap(argument -> argument instanceof List<?> list ? list.stream() : Stream.of(argument))
                .map(Object::toString)
                .toList();
    }

    Outcome succeeded() {
        assertThat(exitCode).as(messages).isZero();
        return this;
    }

    /** The lines of CSV results, without the header. */
    public List<String> rows() {
        return succeeded().results.lines().skip(1).toList();
    }

    void assertRefused(int expectedCode, String... parts) {
        assertThat(messages).contains(parts).doesNotContain("Exception", "the job failed", "    at ");
        assertThat(exitCode).isEqualTo(expectedCode);
    }
}
