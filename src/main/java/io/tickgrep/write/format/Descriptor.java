package io.tickgrep.write.format;

import io.tickgrep.system.Descriptors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name such as /dev/stderr or /dev/fd/3. It may lead to a plain file, which others write to and must stay. */
record Descriptor(Path path, int number, boolean isOurs) {
    private static final Pattern NAME = Pattern.compile("(?:/dev|/proc/(\\d+)(?:/task/\\d+)?)/fd/(\\d{1,9})");

    /** The path's folder must be free of links. */
    static Optional<Descriptor> at(Path path) {
        Matcher name = NAME.matcher(path.toString());
        if (!name.matches()) {
            return Optional.empty();
        }
        String process = name.group(1);
        boolean isOurs = process == null
                || Long.parseLong(process) == ProcessHandle.current().pid();
        return Optional.of(new Descriptor(path, Integer.parseInt(name.group(2)), isOurs));
    }

    PendingFile open() throws IOException {
        // One that the shell did not open may well be Java's own, on a file of the JDK.
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                || !Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE)) {
            throw new IOException("that descriptor is not open for writing");
        }
        return isOurs ? new OpenStream(Descriptors.writeTo(number)) : OpenStream.append(path);
    }
}
