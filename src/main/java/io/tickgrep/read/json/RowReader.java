package io.tickgrep.read.json;

import io.tickgrep.read.file.TextCells;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes cells of the parts that have the same keys. */
final class RowReader {
    private static final int MOST_REMEMBERED = 1000;
    private static final char[] EMPTY = {};

    private final Judge judge;
    private final Vocabulary vocabulary;
    private final Contents contents;
    private final String holder;

    /** For each column, where the part has its value, or -1. */
    private final int[] slots;

    /** For each column, the paths to look for in the parts round it. */
    private final List<List<String>> paths;

    /** The keys that may mark a print as void, but came too late to be columns. */
    private final List<String> flags;

    /** As {@link #slots}, for each set of keys that was met round the parts. */
    private final IdentityHashMap<Contents, int[]> outerSlots = new IdentityHashMap<>();

    RowReader(JsonFormat format, Judge judge, Contents contents, String holder) {
        this.judge = judge;
        this.contents = contents;
        this.holder = holder;
        vocabulary = format.options().vocabulary();
        paths = format.columns().stream().map(this::paths).toList();
        slots = slots(contents);
        flags = contents.keys.stream()
                .filter(key -> key.holder().equals(holder))
                .filter(key -> paths.stream().noneMatch(column -> column.contains(key.path())))
                .map(Key::name)
                .filter(vocabulary::isFlag)
                .toList();
    }

    private List<String> paths(Column column) {
        // The type of a snapshot is not that of the trades in it.
        if (column.isNear() && vocabulary.isLabel(column.key())) {
            return List.of(holder + column.key());
        }
        List<String> nearestFirst = new ArrayList<>();
        for (int end = column.isNear() ? holder.length() : 0; end > 0; end = holder.lastIndexOf('.', end - 2) + 1) {
            nearestFirst.add(holder.substring(0, end) + column.key());
        }
        nearestFirst.add(column.key());
        return nearestFirst;
    }

    private int[] slots(Contents of) {
        return paths.stream()
                .mapToInt(column -> column.stream()
                        .mapToInt(of::slot)
                        .filter(slot -> slot >= 0)
                        .findFirst()
                        .orElse(-1))
                .toArray();
    }

    void fill(Part part, TextCells cells) {
        for (int column = 0; column < slots.length; column++) {
            Part owner = part;
            int slot = slots[column];
            while (slot < 0 && owner.outer != null) {
                owner = owner.outer;
                slot = slotsAround(judge.contents(owner))[column];
            }
            if (slot < 0) {
                cells.add(EMPTY, 0, 0);
            } else {
                owner.copy(slot, cells);
            }
        }
    }

    private int[] slotsAround(Contents outer) {
        int[] known = outerSlots.get(outer);
        if (known == null) {
            if (outerSlots.size() == MOST_REMEMBERED) {
                outerSlots.clear();
            }
            known = slots(outer);
            outerSlots.put(outer, known);
        }
        return known;
    }

    boolean isVoid(Part part) {
        if (flags.isEmpty()) {
            return false;
        }
        Map<String, String> row = new LinkedHashMap<>();
        IntStream.range(0, contents.keys.size())
                .filter(slot -> contents.keys.get(slot).holder().equals(holder))
                .forEach(slot -> row.put(contents.keys.get(slot).name(), part.value(slot)));
        return vocabulary.isVoid(row, flags);
    }
}
