package io.tickgrep.read.file;

import org.jspecify.annotations.Nullable;

/** The records of a piece of a source, below the source's head. Whatever stops them is a refusal. */
public interface Records extends AutoCloseable {
    /** What a format with several kinds of message says of a record. */
    enum Nature {
        ORDINARY,
        /** A key that is not among the columns marks it as a cancelled or late print. */
        VOID,
        /** It has a price, but is not of the kind that makes the rows. It has no cells. */
        OTHER_KIND,
        /** As OTHER_KIND, but with as good a claim, which {@link Records#problem} explains. */
        RIVAL
    }

    static Records open(Piece piece) {
        return piece.format().open(piece);
    }

    /** The next record, which is good until the call after; null at the end. */
    @Nullable
    Cells next();

    /** Null at the end, and wherever the records can only be had one by one. */
    default @Nullable RecordBatch batch() {
        return null;
    }

    /** Why the last record could not be taken apart, in a format that can go on after that. */
    default @Nullable String problem() {
        return null;
    }

    /** That of the last record. */
    default Nature nature() {
        return Nature.ORDINARY;
    }

    /** Whether the message that had the last record has more. */
    default boolean hasMoreInMessage() {
        return false;
    }

    /** Stored bytes, up to the size of the piece. */
    long bytesRead();

    @Override
    void close();
}
