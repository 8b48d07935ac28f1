package io.tickgrep.read.file;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** How a source's bytes divide into records. */
public interface RecordFormat extends Serializable {
    Records open(Piece piece);

    /** Whether a file that is not packed can be read in pieces. */
    boolean isSplittable();

    /** The piece that holds the records that start in a range of bytes. Ranges that meet give pieces that meet. */
    Piece around(InputFile source, long from, long to);

    /** Whether records are numbered by their lines from the start of their piece, and not from that of the file. */
    default boolean hasLines() {
        return true;
    }

    /** Whether the file says that tickgrep wrote it. */
    default boolean holdsResults() {
        return false;
    }

    /** Labels and values for --inspect. */
    List<Map.Entry<String, String>> describe();
}
