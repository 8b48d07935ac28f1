package io.tickgrep.write.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A descriptor, a device or a named pipe. It is written in place, as a draft would replace it. */
public record OpenStream(OutputStream stream) implements PendingFile {
    static OpenStream append(Path device) throws IOException {
        return new OpenStream(Files.newOutputStream(device, StandardOpenOption.WRITE, StandardOpenOption.APPEND));
    }

    @Override
    public void publish() throws IOException {
        stream.close();
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
