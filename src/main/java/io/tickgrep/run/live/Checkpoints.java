package io.tickgrep.run.live;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.system.Locations;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.core.execution.RecoveryClaimMode;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/** The folder of {@code --checkpoint}: Flink's latest checkpoint, and some {@link FolderNote}s. */
public final class Checkpoints implements AutoCloseable {

    private static final Pattern CHECKPOINT = Pattern.compile("chk-(\\d+)");

    private static final Pattern STOP = Pattern.compile("(\\d+) (.+)");

    /** Matches reach a topic's readers at each checkpoint. */
    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** A checkpoint waits for the history to be read, and for a broker to come back. */
    private static final Duration PATIENCE = Duration.ofDays(1);

    private final Path folder;
    private final String shown;
    private final boolean isOnCluster;
    private @Nullable FileChannel lock;
    private @Nullable Path latest;

    /** The savepoint of {@code flink stop}, where that is later than any checkpoint. */
    private @Nullable Path stoppedAt;

    /** Refuses a folder that another run is using. */
    public Checkpoints(String name, boolean isOnCluster) {
        String plain = Locations.plain(name);
        boolean isLocal = !Locations.isUri(plain);
        folder = isLocal ? new Path(new File(plain).getAbsoluteFile().toURI()) : new Path(plain);
        shown = "--checkpoint " + SafeText.quote(name);
        this.isOnCluster = isOnCluster;
        try {
            folder.getFileSystem().mkdirs(folder);
            lock = isLocal ? lock(new File(plain, "lock"), shown) : null;
            FolderKeeper.requireFree(folder, "");
            findLatest();
        } catch (IOException failure) {
            close();
            throw new Refusal(
                    shown + " cannot be used as a folder: " + SafeText.escape(String.valueOf(failure.getMessage())),
                    failure);
        } catch (Refusal refusal) {
            close();
            throw refusal;
        }
    }

    private static FileChannel lock(File file, String shown) throws IOException {
        FileChannel channel = FileChannel.open(file.toPath(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            throw new Refusal(shown + " is in use by another run. Stop that one, or choose another folder.");
        }
        return channel;
    }

    private void findLatest() throws IOException {
        long highest = -1;
        for (FileStatus child :
                Objects.requireNonNullElse(folder.getFileSystem().listStatus(folder), new FileStatus[0])) {
            Matcher name = CHECKPOINT.matcher(child.getPath().getName());
            if (name.matches() && Long.parseLong(name.group(1)) > highest && isWhole(child.getPath())) {
                highest = Long.parseLong(name.group(1));
                latest = child.getPath();
            }
        }
        Matcher stop = STOP.matcher(FolderNote.STOPPED.read(folder).orElse(""));
        if (stop.matches() && Long.parseLong(stop.group(1)) > highest) {
            stoppedAt = new Path(stop.group(2));
            latest = isWhole(stoppedAt) ? stoppedAt : latest;
        }
    }

    /** Flink writes a checkpoint's metadata last, so one that was cut off has none. */
    private static boolean isWhole(Path checkpoint) throws IOException {
        return checkpoint.getFileSystem().exists(new Path(checkpoint, "_metadata"));
    }

    /** For a run that has nothing to resume from. */
    public void requireUnused() {
        if (stoppedAt != null) {
            throw new Refusal(
                    shown + " belongs to a run that flink stop ended, and its savepoint "
                            + SafeText.escape(stoppedAt.toString())
                            + " is gone. If it has moved, name it with flink run -s. Otherwise start afresh with another folder.");
        }
    }

    /** For a checkpoint with no {@link FeedSetup}. */
    public void requireSearch(String search) throws IOException {
        String before = FolderNote.SEARCH.read(folder).orElse(search);
        if (!before.equals(search)) {
            throw new BadUsage(
                    shown + " belongs to another search, and cannot be resumed with these options.\n  It has: "
                            + SafeText.escape(before) + "\n  This is: " + SafeText.escape(search)
                            + "\nGive the same options, or start afresh with another folder.");
        }
    }

    static Refusal damaged(String checkpoint, Throwable cause) {
        Throwable root = ExceptionUtils.getRootCause(cause);
        return new Refusal(
                checkpoint + " is damaged: "
                        + (root instanceof EOFException
                                ? "a file of it is cut short, as after a power cut or a copy that did not finish"
                                : SafeText.escape(String.valueOf(root.getMessage())))
                        + ". Put back a whole copy of it, or start afresh with another --checkpoint folder. Then --from TIME keeps earlier matches from being given again.",
                cause);
    }

    /** What a job's failure has to do with the folder, if anything. Flink's own messages give no cause. */
    public Optional<Refusal> explain(Throwable failure) {
        String trace = ExceptionUtils.getStackTrace(failure);
        if (trace.contains("tolerable failure threshold")) {
            long free = lock == null ? -1 : new File(folder.toUri()).getUsableSpace();
            return Optional.of(new Refusal(
                    "a checkpoint could not be written to " + shown + ". Its disk is full or cannot be written to"
                            + (free < 0 ? "" : ", and has " + FileUtils.byteCountToDisplaySize(free) + " free")
                            + ". It needs room for two checkpoints. Mend that and give the same command, and the run goes on from the last one.",
                    failure));
        }
        boolean isDamage = trace.contains("BackendBuildingException") && !trace.contains("OutOfMemoryError");
        return isDamage ? Optional.of(damaged("the checkpoint in " + shown, failure)) : Optional.empty();
    }

    DataStream<Message> keptBy(DataStream<Message> messages) {
        return isOnCluster
                ? messages.transform("keep the folder", Message.TYPE, new FolderKeeper(folder))
                        .uid("tickgrep: keep the folder")
                        .setParallelism(1)
                : messages;
    }

    public Configuration settings() {
        Configuration settings = new Configuration()
                .set(CheckpointingOptions.CHECKPOINTING_INTERVAL, PAUSE)
                .set(CheckpointingOptions.MIN_PAUSE_BETWEEN_CHECKPOINTS, PAUSE)
                .set(CheckpointingOptions.CHECKPOINTING_TIMEOUT, PATIENCE)
                .set(CheckpointingOptions.CHECKPOINT_STORAGE, "filesystem")
                .set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, folder.toString())
                .set(CheckpointingOptions.CREATE_CHECKPOINT_SUB_DIR, false)
                .set(
                        CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
                        ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION);
        if (latest != null) {
            // A checkpoint is claimed, so that Flink removes it once there is a later one. A savepoint is the user's.
            settings.set(StateRecoveryOptions.SAVEPOINT_PATH, latest.toString())
                    .set(
                            StateRecoveryOptions.RESTORE_MODE,
                            latest.equals(stoppedAt) ? RecoveryClaimMode.NO_CLAIM : RecoveryClaimMode.CLAIM);
        }
        return settings;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(lock);
    }
}
