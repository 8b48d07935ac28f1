package io.tickgrep.write.report;

import io.tickgrep.write.report.Shortlist.Claim;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Chooses as much of a run's charts as fits in a page, and writes it. */
final class PageContents {
    /** The rest of the page's 10 MB is for the run's facts, the statistics and the scripts. */
    static final int ROOM_BYTES = 8_500_000;

    private static final int OUTLINE_ROOM_BYTES = Detail.HIGH.roomBytes;
    /** Brackets, commas, names of fields and the index of a match's symbol. */
    private static final int WRAPPING_BYTES = 16;

    private final Map<Claim, ShownSymbol> symbols = new TreeMap<>();
    private final Map<String, Outline> outlines = new HashMap<>();
    private final Map<Claim, ShownMatch> newestFirst = new TreeMap<>();
    private long usedBytes;

    PageContents(Charts charts) {
        for (Detail detail : charts.details()) {
            charts.outlines(detail).items().forEach(this::offer);
        }
        List<Iterator<ShownMatch>> lists =
                List.of(charts.biggest.items().iterator(), charts.newest.items().iterator());
        while (lists.stream().anyMatch(Iterator::hasNext)) {
            lists.stream().filter(Iterator::hasNext).forEach(list -> offer(list.next()));
        }
        charts.bare.items().stream().filter(match -> !needsCloseUp(match)).forEach(this::offer);
    }

    /** It replaces a coarser outline of its symbol. */
    private void offer(Outline outline) {
        Outline coarser = outlines.get(outline.symbol.key);
        int needed = outline.bytes() - (coarser == null ? -WRAPPING_BYTES : coarser.bytes());
        if (usedBytes + needed <= OUTLINE_ROOM_BYTES) {
            usedBytes += needed;
            outlines.put(outline.symbol.key, outline);
            symbols.put(outline.symbol.claim(), outline.symbol);
        }
    }

    private void offer(ShownMatch match) {
        int needed = WRAPPING_BYTES
                + (needsCloseUp(match) ? match.bytes() : match.drawing.length)
                + (symbols.containsKey(match.symbol.claim()) ? 0 : match.symbol.bytes());
        if (usedBytes + needed <= ROOM_BYTES && newestFirst.putIfAbsent(match.byTime, match) == null) {
            usedBytes += needed;
            symbols.put(match.symbol.claim(), match.symbol);
        }
    }

    private boolean needsCloseUp(ShownMatch match) {
        Outline outline = outlines.get(match.symbol.key);
        return outline == null || !outline.whole;
    }

    /** The series with the most matches come first, and the newest matches. */
    void write(Json json) {
        Map<String, Integer> indexes = new HashMap<>();
        json.field("series").open('[');
        for (ShownSymbol symbol : symbols.values()) {
            indexes.put(symbol.key, indexes.size());
            symbol.write(json);
            Outline outline = outlines.get(symbol.key);
            if (outline != null) {
                json.field("ticks").raw(outline.ticks);
            }
            json.close('}');
        }
        json.close(']').field("matches").open('[');
        for (ShownMatch match : newestFirst.values()) {
            json.open('[').number(indexes.getOrDefault(match.symbol.key, 0)).raw(match.drawing);
            if (needsCloseUp(match)) {
                json.raw(match.closeUp);
            }
            json.close(']');
        }
        json.close(']');
    }
}
