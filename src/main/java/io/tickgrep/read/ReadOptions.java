package io.tickgrep.read;

import io.tickgrep.clean.CleanOptions;
import io.tickgrep.read.layout.LayoutOptions;
import io.tickgrep.read.select.Selection;

/** All that the user says about how to read the inputs. */
public record ReadOptions(LayoutOptions layout, Selection selection, CleanOptions cleaning, boolean skipBadRows) {
    public static final ReadOptions DEFAULTS =
            new ReadOptions(LayoutOptions.DEFAULTS, Selection.ALL, CleanOptions.DEFAULTS, false);
}
