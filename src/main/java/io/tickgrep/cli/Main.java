package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.run.Run;
import io.tickgrep.run.TickJob;
import io.tickgrep.run.alert.AlertStep;
import io.tickgrep.run.host.Failures;
import io.tickgrep.run.host.HeapWatch;
import io.tickgrep.run.host.Host;
import io.tickgrep.run.search.Search;
import io.tickgrep.system.Plugins;
import io.tickgrep.system.Shutdown;
import io.tickgrep.write.alert.Alerts;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The entry point for the command, {@code java -jar}, {@code mvn exec:java} and every way of submitting to Flink. */
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private Main() {}

    public static void main(String[] arguments) {
        // Not System.out, which hides a failure to write.
        Terminal terminal = new Terminal(
                new StandardOutput(new FileOutputStream(FileDescriptor.out)),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                Terminal.showsStandardError());
        Caller caller = Caller.find();
        int exitCode = run(terminal, caller, arguments);
        // Under java -jar, Flink's idle threads would hold the process for another second.
        boolean isAlone = caller == Caller.USER && Main.class.getClassLoader() == ClassLoader.getSystemClassLoader();
        if (exitCode != 0 || isAlone) {
            System.exit(exitCode);
        }
    }

    /** Runs a command line, and returns its exit code. */
    static int run(Terminal terminal, Caller caller, String... words) {
        boolean verbose = false;
        try {
            Arguments arguments = Arguments.parse(words);
            verbose = arguments.options().verbose;
            if (verbose) {
                System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
            }
            Optional<String> help = Help.askedFor(arguments.options());
            if (help.isPresent()) {
                terminal.print(help.get());
            } else if (arguments.options().feed.follow && caller == Caller.USER) {
                HeapWatch.during(() -> search(arguments, terminal, caller), terminal.messages());
            } else {
                search(arguments, terminal, caller);
            }
            return 0;
        } catch (StandardOutput.Closed readerLeft) {
            return 0;
        } catch (Exception | OutOfMemoryError | LinkageError failure) {
            return tell(failure, terminal, caller, verbose);
        }
    }

    private static void search(Arguments arguments, Terminal terminal, Caller caller) throws Exception {
        arguments.check();
        Alerts alerts = arguments.options().alerts.parse(arguments.typed().containsKey("--limit"));
        boolean follows = arguments.options().feed.follow;
        if (caller == Caller.USER && arguments.namesAUri()) {
            Plugins.load();
        }
        try (Host host =
                Host.find(Objects.requireNonNullElse(arguments.options().parallelism, 0), terminal.watched())) {
            // Results that a JobManager collected would be lost when it fails over.
            boolean isDetached = caller == Caller.JOB_MANAGER || host.isDetached();
            try (Run run = follows
                    ? new FeedRun(arguments, terminal, host, isDetached)
                    : new FileRun(arguments, alerts, terminal, host, isDetached)) {
                Optional<Search> search = run.plan();
                if (search.isPresent()) {
                    // A scan posts its results only once they are all written.
                    TickJob.run(follows ? AlertStep.after(search.get(), alerts) : search.get(), run);
                }
            }
        }
    }

    /** In a JobManager a failure is thrown, as that is how Flink tells the submitter. */
    private static int tell(Throwable failure, Terminal terminal, Caller caller, boolean verbose) {
        Refusal refusal = Failures.explain(failure);
        if (caller == Caller.JOB_MANAGER) {
            throw refusal;
        }
        // After Ctrl-C the job fails as Flink is stopped under it, which is no news to the user.
        if (Shutdown.hasBegun()) {
            return FAILED;
        }
        if (verbose) {
            ExceptionUtils.getStackTrace(failure).lines().forEach(line -> terminal.say(line.replace("\t", "    ")));
        }
        ("tickgrep: " + refusal.getMessage()).lines().forEach(terminal::say);
        return refusal instanceof BadUsage ? BAD_USAGE : FAILED;
    }
}
