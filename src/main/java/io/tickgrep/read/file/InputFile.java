package io.tickgrep.read.file;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import io.tickgrep.fault.Outage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.BufferedInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * One table's worth of bytes: a file, or an entry of a zip archive.
 *
 * @param shown its name in messages
 * @param stem its file name less the extension
 * @param offset where it starts in the file at the location
 * @param size its stored bytes when it was found; what is appended later is not read
 * @param zipped null unless it is an entry of a zip archive
 * @param isFeed whether it is only the first lines of a feed, so that what it lacks may still come
 */
public record InputFile(
        String shown,
        String stem,
        String location,
        Packing packing,
        long offset,
        long size,
        @Nullable Zipped zipped,
        boolean isFeed)
        implements Serializable {
    /** The most that zstd --long can ask for, as a power of two. Memory is taken only as far as a file needs it. */
    private static final int LONGEST_ZSTD_WINDOW = 31;

    /** How the text is stored. */
    public enum Packing {
        PLAIN,
        COMPRESSED,
        ZIP_ENTRY
    }

    public static InputFile file(String shown, String name, String location, long size) {
        return new InputFile(shown, FileNames.stem(name, location), location, Packing.PLAIN, 0, size, null, false);
    }

    InputFile compressed() {
        return new InputFile(shown, stem, location, Packing.COMPRESSED, offset, size, null, isFeed);
    }

    public InputFile ofFeed() {
        return new InputFile(shown, stem, location, packing, offset, size, zipped, true);
    }

    InputFile entry(String path, String name, long start, long storedBytes, Zipped packed) {
        return new InputFile(
                shown + "/" + path,
                FileNames.stem(name, shown + "/" + path),
                location,
                Packing.ZIP_ENTRY,
                start,
                storedBytes,
                packed,
                isFeed);
    }

    /** The stored bytes in a range. */
    StoredBytes stored(long from, long to) throws IOException {
        return new StoredBytes(this, offset + from, to - from);
    }

    /** The bytes of the text, given the stored bytes from their start. */
    InputStream unpack(InputStream stored) throws IOException {
        if (packing == Packing.PLAIN) {
            return stored;
        }
        InputStream bytes = new BufferedInputStream(stored);
        if (zipped != null) {
            bytes = new BufferedInputStream(zipped.unpack(bytes));
        }
        bytes.mark(Signature.SIGNATURE_BYTES);
        Signature format = Signature.of(bytes.readNBytes(Signature.SIGNATURE_BYTES));
        bytes.reset();
        return switch (format) {
            case GZIP -> new GzipCompressorInputStream(bytes, true);
            case ZSTD -> new ZstdInputStreamNoFinalizer(bytes).setLongMax(LONGEST_ZSTD_WINDOW);
            default -> bytes;
        };
    }

    public Refusal refusal(String problem) {
        return new Refusal(this + ": " + problem);
    }

    public Refusal refusal(long line, String problem) {
        return new Refusal(this + ":" + line + ": " + problem);
    }

    Refusal damaged(IOException failure) {
        return new Refusal(this + ": the archive is cut off or damaged. Fetch it again, or unpack it first.", failure);
    }

    static Refusal unreadable(String shown, IOException failure) {
        String problem = "it cannot be read: " + failure.getMessage();
        if (failure instanceof NoSuchFileException || failure instanceof FileNotFoundException) {
            problem = "the file is not there. Inputs must stay in place until the run ends, "
                    + "and on a cluster every machine must see them at the same path.";
        } else if (failure instanceof AccessDeniedException) {
            problem = "permission to read it is denied.";
        }
        return new Outage(SafeText.escape(shown + ": " + problem), failure);
    }

    @Override
    public String toString() {
        return SafeText.escape(shown);
    }
}
