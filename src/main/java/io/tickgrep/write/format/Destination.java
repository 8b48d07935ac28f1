package io.tickgrep.write.format;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.system.Locations;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file to write: an absolute local path, or a URI of one of Flink's file systems.
 *
 * @param draftPrefix what the names of this run's drafts start with
 */
public record Destination(String location, String draftPrefix) implements Serializable {
    private static final int MOST_LINKS = 40;

    public static Destination of(String name) {
        try {
            return new Destination(locate(name), ".tickgrep-" + UUID.randomUUID() + "-");
        } catch (InvalidPathException invalid) {
            throw new BadUsage(SafeText.quote(name) + " cannot be a file's name here: " + invalid.getReason());
        }
    }

    private static String locate(String name) {
        String plain = Locations.plain(name);
        return Locations.isUri(plain)
                ? new org.apache.flink.core.fs.Path(plain).toString()
                : Path.of(plain).toAbsolutePath().toString();
    }

    /** Whether this is the named file, by whatever link or spelling. */
    public boolean isSameAs(String name) {
        String other = locate(name);
        try {
            return other.equals(location)
                    || (isLocal()
                            && !Locations.isUri(other)
                            && identity(location).equals(identity(other)));
        } catch (IOException unreachable) {
            return false;
        }
    }

    /** Each call has a draft of its own, as a task that was given up for lost may still be writing. */
    public PendingFile create() {
        String draftName =
                draftPrefix + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
        try {
            PendingFile file = isLocal()
                    ? LocalFile.create(resolve(location), draftName)
                    : new RemoteFile(new org.apache.flink.core.fs.Path(location), draftName);
            return new NamedFile(this, file);
        } catch (IOException failure) {
            throw cannotWrite(failure);
        }
    }

    /** Refuses a file that cannot be written, and leaves no trace. */
    public void check() {
        try {
            // Closing a named pipe would send its reader away.
            if (!isLocal() || !isDevice(Path.of(location))) {
                create().close();
            }
        } catch (IOException failure) {
            throw cannotWrite(failure);
        }
    }

    /** Removes what this run's earlier attempts left when their machines were lost. */
    public void removeDrafts() {
        try {
            if (isLocal()) {
                LocalFile.removeDrafts(resolve(location), draftPrefix);
            } else {
                RemoteFile.removeDrafts(new org.apache.flink.core.fs.Path(location), draftPrefix);
            }
        } catch (IOException failure) {
            throw cannotWrite(failure);
        }
    }

    Refusal cannotWrite(IOException failure) {
        String reason;
        if (failure instanceof NoSuchFileException) {
            reason = "its folder does not exist";
        } else if (failure instanceof AccessDeniedException) {
            reason = "permission denied";
        } else {
            reason = String.valueOf(failure.getMessage());
        }
        String advice = reason.contains("space") ? ". Free some space, or write to another disk." : ".";
        return new Refusal("cannot write " + SafeText.escape(location + ": " + reason) + advice, failure);
    }

    private boolean isLocal() {
        return !Locations.isUri(location);
    }

    private static boolean isDevice(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }

    /** Two descriptors are the same only where they lead to one plain file; they may well share a terminal. */
    private static Path identity(String location) throws IOException {
        Path path = resolve(location);
        return Files.isRegularFile(path) ? path.toRealPath() : path;
    }

    /** Follows links, so that a link to a file stays a link, but stops at a descriptor. */
    private static Path resolve(String location) throws IOException {
        Path path = Path.of(location);
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = path.getParent();
            path = folder == null ? path : folder.toRealPath().resolve(path.getFileName());
            if (!Files.isSymbolicLink(path) || Descriptor.at(path).isPresent()) {
                return path;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new IOException("its links lead in a circle");
    }
}
