package io.tickgrep.run.live;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.run.internal.CheckpointFiles;
import io.tickgrep.run.internal.Retries;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.flink.core.fs.Path;
import org.apache.flink.runtime.checkpoint.CheckpointOptions;
import org.apache.flink.runtime.state.CheckpointStreamFactory;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.OperatorSnapshotFutures;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/** On a cluster, where no client stays to lock the folder of {@code --checkpoint}, this writes its {@link FolderNote}s. */
final class FolderKeeper extends AbstractStreamOperator<Message> implements OneInputStreamOperator<Message, Message> {
    private static final long serialVersionUID = 1;
    private static final Duration BETWEEN_SIGNS = Duration.ofSeconds(1);
    private static final int SIGNS_MISSED = 3;

    private final Path folder;
    private transient @Nullable ScheduledExecutorService signs;

    FolderKeeper(Path folder) {
        this.folder = folder;
    }

    /** Where a job has left its note, this takes a few seconds to see whether the job is still there. */
    static void requireFree(Path folder, String ownJob) throws IOException {
        String first = FolderNote.RUNNING.read(folder).orElse(ownJob + " ");
        for (int look = 0; look < SIGNS_MISSED && !first.startsWith(ownJob + " "); look++) {
            ThreadUtils.sleepQuietly(BETWEEN_SIGNS);
            String now = FolderNote.RUNNING.read(folder).orElse("");
            if (!now.equals(first) && !now.isEmpty()) {
                throw new Refusal("--checkpoint " + SafeText.escape(folder.toString()) + " is in use by the Flink job "
                        + SafeText.escape(StringUtils.substringBefore(now, ' '))
                        + ". Stop that one, or choose another folder.");
            }
        }
        FolderNote.RUNNING.delete(folder);
    }

    /** The signs have a thread of their own, since the task may be busy with history for minutes. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A sign that fails is logged.
    public void open() throws Exception {
        super.open();
        String job = getRuntimeContext().getJobInfo().getJobId().toString();
        try {
            requireFree(folder, job);
        } catch (Refusal refusal) {
            throw Retries.failureFor(refusal);
        }
        signs = Executors.newSingleThreadScheduledExecutor();
        signs.scheduleWithFixedDelay(() -> sign(job), 0, BETWEEN_SIGNS.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void sign(String job) {
        try {
            FolderNote.RUNNING.write(folder, job + " " + System.nanoTime());
        } catch (IOException failure) {
            LOG.warn("Cannot mark {} as in use", folder, failure);
        }
    }

    @Override
    public void processElement(StreamRecord<Message> message) {
        output.collect(message);
    }

    @Override
    public OperatorSnapshotFutures snapshotState(
            long number, long time, CheckpointOptions options, CheckpointStreamFactory storage) throws Exception {
        Optional<Path> savepoint = CheckpointFiles.stoppingAt(options);
        if (savepoint.isPresent()) {
            FolderNote.STOPPED.write(folder, number + " " + savepoint.get());
        }
        return super.snapshotState(number, time, options, storage);
    }

    @Override
    public void close() throws Exception {
        if (signs != null) {
            signs.shutdown();
            if (signs.awaitTermination(BETWEEN_SIGNS.toMillis(), TimeUnit.MILLISECONDS)) {
                FolderNote.RUNNING.delete(folder);
            }
        }
        super.close();
    }
}
