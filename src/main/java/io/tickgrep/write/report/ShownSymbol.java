package io.tickgrep.write.report;

import io.tickgrep.write.report.Shortlist.Claim;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;

/** What the page says of a symbol. Its matches refer to it while it is still being counted. */
final class ShownSymbol implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int MOST_BREAKS = 200;

    final String key;
    long size;
    long matches;

    private final String name;
    private final LongArrayList breaks = new LongArrayList();

    ShownSymbol(String key, String name) {
        this.key = key;
        this.name = name;
    }

    /** The position is that of the first tick after the break. */
    void addBreak(long position) {
        if (breaks.size() < MOST_BREAKS) {
            breaks.add(position);
        }
    }

    Claim claim() {
        return new Claim(matches, key, 0);
    }

    /** An object that is left open, for the outline. */
    Json write(Json json) {
        json.open('{').field("name").text(name);
        json.field("size").number(size).field("matchCount").number(matches);
        json.field("breaks").open('[');
        breaks.forEach((long position) -> json.number(position));
        return json.close(']');
    }

    int bytes() {
        return write(new Json()).toBytes().length;
    }
}
