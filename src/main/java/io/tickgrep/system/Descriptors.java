package io.tickgrep.system;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** The descriptors that this process was started with. Java names only the first three. */
public final class Descriptors {
    private Descriptors() {}

    /** Writes at the place that the shell's other writers share, which opening /dev/fd/N anew would not. */
    public static OutputStream writeTo(int number) throws IOException {
        FileDescriptor descriptor = new FileDescriptor();
        try {
            new PrivateFields().set(descriptor, "fd", number);
        } catch (ReflectiveOperationException otherJdk) {
            throw new IOException("this Java cannot write to a descriptor", otherJdk);
        }
        return CloseShieldOutputStream.wrap(new FileOutputStream(descriptor));
    }
}
