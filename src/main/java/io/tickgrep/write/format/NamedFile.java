package io.tickgrep.write.format;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** A pending file whose failures say which file it was. */
record NamedFile(Destination destination, PendingFile file) implements PendingFile {
    @Override
    public OutputStream stream() {
        return new ProxyOutputStream(file.stream()) {
            @Override
            protected void handleIOException(IOException failure) {
                throw destination.cannotWrite(failure);
            }
        };
    }

    @Override
    public void publish() {
        try {
            file.publish();
        } catch (IOException failure) {
            throw destination.cannotWrite(failure);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
