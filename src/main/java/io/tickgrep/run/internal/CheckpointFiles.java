package io.tickgrep.run.internal;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Optional;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.memory.DataInputViewStreamWrapper;
import org.apache.flink.runtime.checkpoint.CheckpointOptions;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.checkpoint.OperatorState;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.runtime.checkpoint.SavepointType;
import org.apache.flink.runtime.state.KeyGroupsStateHandle;
import org.apache.flink.runtime.state.KeyedStateHandle;
import org.apache.flink.runtime.state.OperatorStateHandle;
import org.apache.flink.runtime.state.filesystem.AbstractFsCheckpointStorageAccess;
import org.apache.flink.runtime.state.filesystem.FileStateHandle;
import org.apache.flink.runtime.state.filesystem.FsCompletedCheckpointStorageLocation;

/**
 * Looks into checkpoints, as Flink's State Processor API does from inside a job of its own. A resumed run needs its
 * feed's layout before its job can be built, and damage is better told at once than after a cluster's restarts.
 */
public final class CheckpointFiles {
    private CheckpointFiles() {}

    /** The one value of an operator's list of byte arrays. It fails if any file of the checkpoint is missing or cut short. */
    public static Optional<byte[]> readBytes(String location, String stateName) throws IOException {
        FsCompletedCheckpointStorageLocation checkpoint =
                AbstractFsCheckpointStorageAccess.resolveCheckpointPointer(location);
        Optional<byte[]> value = Optional.empty();
        try (DataInputStream metadata = new DataInputStream(
                new BufferedInputStream(checkpoint.getMetadataHandle().openInputStream()))) {
            for (OperatorState operator : Checkpoints.loadCheckpointMetadata(
                            metadata, CheckpointFiles.class.getClassLoader(), location)
                    .getOperatorStates()) {
                for (OperatorSubtaskState task : operator.getStates()) {
                    requireWhole(task);
                    value = value.isPresent() ? value : read(task, stateName);
                }
            }
        } catch (IllegalStateException | IllegalArgumentException garbled) {
            throw new IOException(garbled);
        }
        return value;
    }

    private static void requireWhole(OperatorSubtaskState task) throws IOException {
        for (KeyedStateHandle keyed : task.getManagedKeyedState()) {
            if (keyed instanceof KeyGroupsStateHandle groups
                    && groups.getDelegateStateHandle() instanceof FileStateHandle file
                    && file.getFilePath()
                                    .getFileSystem()
                                    .getFileStatus(file.getFilePath())
                                    .getLen()
                            < file.getStateSize()) {
                throw new EOFException();
            }
        }
    }

    private static Optional<byte[]> read(OperatorSubtaskState task, String stateName) throws IOException {
        for (OperatorStateHandle states : task.getManagedOperatorState()) {
            OperatorStateHandle.StateMetaInfo state =
                    states.getStateNameToPartitionOffsets().get(stateName);
            if (state != null && state.getOffsets().length > 0) {
                try (FSDataInputStream bytes = states.openInputStream()) {
                    bytes.seek(state.getOffsets()[0]);
                    return Optional.of(
                            BytePrimitiveArraySerializer.INSTANCE.deserialize(new DataInputViewStreamWrapper(bytes)));
                }
            }
        }
        return Optional.empty();
    }

    /** The folder of the savepoint with which {@code flink stop} ends the job; nothing for any other checkpoint. */
    public static Optional<Path> stoppingAt(CheckpointOptions checkpoint) {
        return checkpoint.getCheckpointType() instanceof SavepointType savepoint && savepoint.isSynchronous()
                ? Optional.of(AbstractFsCheckpointStorageAccess.decodePathFromReference(checkpoint.getTargetLocation()))
                : Optional.empty();
    }
}
