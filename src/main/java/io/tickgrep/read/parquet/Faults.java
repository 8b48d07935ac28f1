package io.tickgrep.read.parquet;

import io.tickgrep.fault.Refusal;
import io.tickgrep.read.file.InputFile;

/** What a user is told of a file that cannot be decoded. */
final class Faults {
    private Faults() {}

    /** The library's decoders fail on bad bytes with exceptions of every kind. A refusal has its own reason. */
    static Refusal damaged(InputFile source, Exception failure) {
        return failure instanceof Refusal refusal
                ? refusal
                : new Refusal(
                        source + ": the Parquet file is cut off or damaged. Fetch it again, or wait until it is"
                                + " written in full.",
                        failure);
    }

    static Refusal encrypted(InputFile source) {
        return source.refusal("the Parquet file is encrypted. Save a copy without encryption, and name that.");
    }

    /** For {@link #damaged} to explain. */
    static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("expected " + what);
        }
    }
}
