package io.tickgrep.write.report;

/** A symbol's series from end to end, as JSON. It is whole if no tick was left out. */
final class Outline implements Shortlist.Item {
    private static final long serialVersionUID = 1;

    final ShownSymbol symbol;
    final byte[] ticks;
    final boolean whole;

    private final int bytes;

    Outline(ShownSymbol symbol, byte[] ticks, boolean whole) {
        this.symbol = symbol;
        this.ticks = ticks;
        this.whole = whole;
        bytes = symbol.bytes() + ticks.length;
    }

    @Override
    public int bytes() {
        return bytes;
    }
}
