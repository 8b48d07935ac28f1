package io.tickgrep.input.json;

import io.tickgrep.input.file.TextCells;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes cells of the parts that have the same keys. */
final class RowReader {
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

    private char[] buffer = new char[Long.SIZE];

    RowReader(JsonFormat format, Judge judge, Contents contents, String holder) {
        this.judge = judge;
        this.contents = contents;
        this.holder = holder;
        vocabulary = format.options().vocabulary();
        paths = format.columns().stream().map(this::paths).toList();
        slots = paths.stream().mapToInt(column -> slot(contents, column)).toArray();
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

    private static int slot(Contents contents, List<String> paths) {
        int slot = -1;
        for (int index = 0; index < paths.size() && slot < 0; index++) {
            slot = contents.slot(paths.get(index));
        }
        return slot;
    }

    void fill(Part part, TextCells cells) {
        for (int column = 0; column < slots.length; column++) {
            String value = slots[column] < 0 ? valueAround(part, column) : part.value(slots[column]);
            if (value.length() > buffer.length) {
                buffer = new char[value.length()];
            }
            value.getChars(0, value.length(), buffer, 0);
            cells.add(buffer, 0, value.length());
        }
    }

    private String valueAround(Part part, int column) {
        for (Part outer = part.outer; outer != null; outer = outer.outer) {
            int slot = slot(judge.contents(outer), paths.get(column));
            if (slot >= 0) {
                return outer.value(slot);
            }
        }
        return "";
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
