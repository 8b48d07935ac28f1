package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.jvm.Shutdown;
import io.tickgrep.launch.Failures;
import io.tickgrep.launch.HeapWatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.flink.runtime.util.EnvironmentInformation;

/** Runs a command line, and turns how it ended into a message and an exit code. */
record Invocation(Terminal terminal, Caller caller) {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    /** In a JobManager a failure is thrown, as that is how Flink tells the submitter. */
    int run(String... words) {
        boolean verbose = false;
        try {
            Arguments arguments = Arguments.parse(words);
            verbose = arguments.options().verbose;
            if (verbose) {
                System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
            }
            perform(arguments);
            return 0;
        } catch (StandardOutput.Closed readerLeft) {
            return 0;
        } catch (Exception | OutOfMemoryError | LinkageError failure) {
            Refusal refusal = Failures.explain(failure);
            if (caller == Caller.JOB_MANAGER) {
                throw refusal;
            }
            // After Ctrl-C the job fails as Flink is stopped under it, which is no news to the user.
            if (Shutdown.hasBegun()) {
                return FAILED;
            }
            if (verbose) {
                StringWriter trace = new StringWriter();
                failure.printStackTrace(new PrintWriter(trace));
                trace.toString().lines().forEach(line -> terminal.say(line.replace("\t", "    ")));
            }
            ("tickgrep: " + refusal.getMessage()).lines().forEach(terminal::say);
            return refusal instanceof BadUsage ? BAD_USAGE : FAILED;
        }
    }

    private void perform(Arguments arguments) throws Exception {
        Options options = arguments.options();
        if (options.help) {
            terminal.print(Arguments.help());
        } else if (options.version) {
            terminal.print("tickgrep " + version() + " (Flink " + EnvironmentInformation.getVersion() + ")\n");
        } else if (options.completion) {
            terminal.print(Arguments.completion());
        } else if (options.listPatterns) {
            terminal.print(PatternList.text());
        } else if (arguments.inputs().isEmpty()) {
            throw new BadUsage("no input given. Usage: tickgrep [options] INPUT... See --help.");
        } else if (options.feed.follow && caller == Caller.USER) {
            HeapWatch.during(new Run(arguments, terminal, caller)::perform, terminal.messages());
        } else {
            new Run(arguments, terminal, caller).perform();
        }
    }

    private static String version() throws IOException {
        try (InputStream text = Objects.requireNonNull(Invocation.class.getResourceAsStream("version.txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8).strip();
        }
    }
}
