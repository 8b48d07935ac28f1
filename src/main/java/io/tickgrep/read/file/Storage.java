package io.tickgrep.read.file;

import io.tickgrep.system.Locations;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;

/** Where files are kept. A location is a local path, or a URI of one of Flink's file systems. */
interface Storage {
    /** The location is absolute, and the same however the file was reached. */
    record Entry(String name, String location, Kind kind, long size) {}

    enum Kind {
        FILE,
        FOLDER,
        PIPE
    }

    static Storage of(String location) {
        return Locations.isUri(location) ? new FlinkStorage() : new LocalStorage();
    }

    Optional<Entry> find(String location) throws IOException;

    List<Entry> list(String folder) throws IOException;

    SeekableByteChannel open(String location) throws IOException;
}
