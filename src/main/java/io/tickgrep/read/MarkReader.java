package io.tickgrep.read;

import io.tickgrep.clean.RowTally.Count;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.layout.Mark;
import io.tickgrep.read.value.TextCache;
import java.util.HashMap;
import java.util.Map;

/** Applies a {@link Mark} to row after row, judging each of its few codes once. */
final class MarkReader {
    private static final int MOST_CODES = 10_000;

    private final Mark mark;
    private final TextCache texts = new TextCache();
    private final Map<String, Boolean> verdicts = new HashMap<>();

    MarkReader(Mark mark) {
        this.mark = mark;
    }

    boolean allows(Cells cells) {
        if (verdicts.size() == MOST_CODES) {
            verdicts.clear();
        }
        String cell = texts.get(cells.characters(mark.column()), cells.start(mark.column()), cells.end(mark.column()));
        return verdicts.computeIfAbsent(cell, mark::allows);
    }

    /** What a row that it does not allow counts as. */
    Count fate() {
        return mark.isAboutEvents() ? Count.NO_TRADE : Count.VOID;
    }
}
