package io.tickgrep.data.table;

/** Consecutive rows of a table, up to but not including the end. */
public record Stretch(int start, int end) {
    public int size() {
        return end - start;
    }
}
