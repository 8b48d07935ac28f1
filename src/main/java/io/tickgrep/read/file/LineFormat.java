package io.tickgrep.read.file;

/** A format of text, which can be read a few lines at a time as a feed gives them. */
public interface LineFormat extends RecordFormat {
    String charset();

    /** The lines above the first row of data. */
    int headLines();

    /** The piece only names the source, in messages. */
    Opener inParts(Piece piece);

    /** Gives the records of some whole lines. It serves one thread. */
    interface Opener {
        Records open(String lines, long linesBefore);
    }
}
