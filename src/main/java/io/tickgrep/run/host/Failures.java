package io.tickgrep.run.host;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.flink.runtime.client.JobCancellationException;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.apache.flink.util.SerializedThrowable;

/** Finds, in the layers that Flink wraps round a failure, what to tell the user. */
public final class Failures {
    private static final int DEEPEST_CAUSE = 100;

    private Failures() {}

    public static Refusal explain(Throwable failure) {
        List<Throwable> causes = causes(failure);
        for (Throwable cause : causes) {
            if (cause instanceof Refusal refusal) {
                return refusal;
            }
        }
        String root = SafeText.escape(causes.get(causes.size() - 1).toString());
        return causes.stream()
                .flatMap(cause -> recognize(cause).stream())
                .findFirst()
                .orElseGet(() -> new Refusal("the job failed: " + root + " (--verbose shows more)", failure));
    }

    /** From the outermost in, each as it was thrown. Flink's own search fails where one has a suppressed failure. */
    public static List<Throwable> causes(Throwable failure) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = failure; cause != null && causes.size() < DEEPEST_CAUSE; cause = cause.getCause()) {
            cause = SerializedThrowable.get(cause, Failures.class.getClassLoader());
            causes.add(cause);
        }
        return causes;
    }

    private static Optional<Refusal> recognize(Throwable cause) {
        String message = String.valueOf(cause.getMessage());
        // Flink rewords an OutOfMemoryError by reflection, which fails unless java.lang is open to it.
        if (cause instanceof OutOfMemoryError || message.contains("Throwable.detailMessage")) {
            return Optional.of(new Refusal("out of memory. " + Refusal.MORE_MEMORY, cause));
        }
        if (message.contains("Cannot map checkpoint/savepoint state")) {
            return Optional.of(new Refusal(
                    "the checkpoint belongs to another search. Resume it with the same patterns, options, feed and output.",
                    cause));
        }
        if (cause.toString().contains("OffsetOutOfRangeException")) {
            return Optional.of(new Refusal(
                    "the topic no longer has the records that were to be read next. To go on without them, put"
                            + " auto.offset.reset=earliest in the file of --kafka-config.",
                    cause));
        }
        if (cause instanceof JobCancellationException) {
            return Optional.of(new Refusal("the job was cancelled.", cause));
        }
        if ((cause instanceof IncompatibleClassChangeError || cause instanceof NoClassDefFoundError)
                && message.matches("(?s).*org.apache.flink.*")) {
            return Optional.of(new Refusal(
                    "Flink lacks " + SafeText.escape(message) + ": "
                            + FlinkVersions.advice(EnvironmentInformation.getVersion()),
                    cause));
        }
        if (message.contains("No space left")
                || message.contains("not enough space")
                || message.contains("quota exceeded")) {
            return Optional.of(new Refusal(
                    "the disk for temporary files is full. Free some space, or choose another with"
                            + " java -Djava.io.tmpdir=FOLDER; on a cluster, set io.tmp.dirs.",
                    cause));
        }
        return Optional.empty();
    }
}
