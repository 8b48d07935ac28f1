package io.tickgrep.write.format;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.time.ZoneId;
import java.util.List;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/** Where a feed's matches are printed. A file is written in place, since it is read while the run goes on. */
public final class GrowingOutput extends ProxyOutputStream {
    private final @Nullable String file;
    private final boolean hasHeader;

    /** Standard output, which stays open. */
    public GrowingOutput(OutputStream out) {
        this(CloseShieldOutputStream.wrap(out), null, false);
    }

    private GrowingOutput(OutputStream out, @Nullable String file, boolean hasHeader) {
        super(out);
        this.file = file;
        this.hasHeader = hasHeader;
    }

    /** A run that resumes adds to the file, less any line that was cut off. Any other replaces it. */
    public static GrowingOutput ofFile(String name, boolean resumes) {
        try {
            boolean appends = resumes && new File(name).isFile() && trim(name) > 0;
            return new GrowingOutput(new FileOutputStream(name, appends), name, appends);
        } catch (IOException failure) {
            throw new Refusal("cannot write " + SafeText.escape(String.valueOf(failure.getMessage())) + ".", failure);
        }
    }

    private static long trim(String name) throws IOException {
        try (RandomAccessFile lines = new RandomAccessFile(name, "rw")) {
            long length = lines.length();
            for (; length > 0; length--) {
                lines.seek(length - 1);
                if (lines.read() == '\n') {
                    break;
                }
            }
            lines.setLength(length);
            return length;
        }
    }

    /** Prints the format's header at once, unless the file has it. */
    public ResultWriter open(Format format, List<String> columns, @Nullable ZoneId zone) throws IOException {
        ResultWriter writer = format.open(this, columns, zone);
        OutputStream target = out;
        out = hasHeader ? OutputStream.nullOutputStream() : target;
        writer.finish();
        out = target;
        return writer;
    }

    @Override
    protected void handleIOException(IOException failure) {
        throw new Refusal("cannot write " + SafeText.escape(file + ": " + failure.getMessage()) + ".", failure);
    }
}
