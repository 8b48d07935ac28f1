package io.tickgrep.run.live;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.FeedLines;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.ReadOptions;
import io.tickgrep.read.file.InputFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.flink.api.common.time.Deadline;

/** Learns a feed's layout from its first lines, by the rules for files. It waits for no more lines than it needs. */
public final class Sampling {
    private static final int MOST_LINES = 1000;

    /** Room for a line that is too long, and for those after it. */
    private static final int MOST_BYTES = 1 << 23;

    private static final Duration GATHERING = Duration.ofMillis(300);
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final FeedOrigin origin;
    private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
    private Bookmark read = Bookmark.START;
    private boolean hasEnded;

    private Sampling(FeedOrigin origin) {
        this.origin = origin;
    }

    /** Enough lines to plan by; nothing where the feed ends with no rows. They are tried out in the given file. */
    public static Optional<byte[]> head(
            FeedOrigin origin, Path copy, ReadOptions options, Consumer<Inputs> trial, Consumer<String> notices)
            throws IOException, InterruptedException {
        Sampling sampling = new Sampling(origin);
        Deadline patience = Deadline.fromNow(PATIENCE);
        String reason = "the first tick of " + origin.name() + ".";
        boolean hasTold = false;
        while (true) {
            if (sampling.gather()) {
                byte[] head = FeedLines.withoutOddLines(
                        sampling.lines.toByteArray(), options.layout().encoding());
                try {
                    Inputs inputs = Inputs.ofFeed(List.of(), save(head, copy, origin.name(), origin.stem()), options);
                    if (!inputs.isEmpty()) {
                        trial.accept(inputs);
                        return Optional.of(head);
                    }
                } catch (Refusal doubt) {
                    if (sampling.hasEnded || sampling.isFull() || doubt instanceof BadUsage) {
                        throw doubt;
                    }
                    reason = "more lines, as the first cannot be read by themselves. " + doubt.getMessage();
                }
            }
            if (sampling.hasEnded) {
                return Optional.empty();
            }
            if (sampling.isFull()) {
                throw new Refusal(SafeText.escape(origin.name()) + ": its first lines hold no rows.");
            }
            if (!hasTold && patience.isOverdue()) {
                hasTold = true;
                ("Waiting for " + reason).lines().forEach(notices);
            }
        }
    }

    /** Whether there is anything new to judge by. */
    private boolean gather() throws InterruptedException {
        long before = read.bytes();
        Deadline deadline = Deadline.fromNow(GATHERING);
        while (!hasEnded && !isFull() && deadline.hasTimeLeft()) {
            byte[] more = origin.sample(Duration.ofMillis(20));
            hasEnded = more == null;
            if (more != null) {
                lines.writeBytes(read.withoutRestOfLine(more));
                read = read.after(more, 0, more.length);
            }
        }
        return read.bytes() > before || (hasEnded && before > 0);
    }

    private boolean isFull() {
        return read.lines() >= MOST_LINES || lines.size() >= MOST_BYTES;
    }

    public static InputFile save(byte[] head, Path copy, String name, String stem) throws IOException {
        Files.write(copy, head);
        return InputFile.file(name, stem, copy.toString(), head.length);
    }
}
