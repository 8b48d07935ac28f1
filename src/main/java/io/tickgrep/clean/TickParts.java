package io.tickgrep.clean;

/**
 * What a search wants of each tick besides its time and price.
 *
 * @param range a bar's open, high and low
 * @param volume also the offset that its time was written with, as both are for making bars
 */
public record TickParts(boolean range, boolean volume) {
    public static final TickParts NONE = new TickParts(false, false);
    public static final TickParts ALL = new TickParts(true, true);

    public TickParts and(TickParts other) {
        return new TickParts(range || other.range, volume || other.volume);
    }
}
