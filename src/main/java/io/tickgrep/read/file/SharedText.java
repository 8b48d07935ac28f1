package io.tickgrep.read.file;

import org.jspecify.annotations.Nullable;

/** A text that a file may store once for many cells, so that it need be read only once too. */
public final class SharedText {
    public final char[] characters;

    /** What its reader has made of it. */
    public @Nullable String reading;

    public SharedText(char[] characters) {
        this.characters = characters;
    }
}
