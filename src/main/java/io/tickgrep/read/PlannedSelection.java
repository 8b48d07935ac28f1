package io.tickgrep.read;

import io.tickgrep.read.select.Selection;
import io.tickgrep.sql.RowFilter;
import java.io.Serializable;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Selection}, made ready for the inputs of a run.
 *
 * @param symbols for each symbol to keep, those of --symbols that ask for it
 * @param testsWrittenTimes whether the condition sees a time without its offset, as the other options do
 */
record PlannedSelection(
        Selection selection,
        Map<String, Set<String>> symbols,
        @Nullable RowFilter condition,
        boolean testsWrittenTimes) implements Serializable {}
