package io.tickgrep.write.result;

import io.tickgrep.Breakout;
import io.tickgrep.data.table.Row;
import io.tickgrep.study.Kind;
import io.tickgrep.write.report.Drawing;
import io.tickgrep.write.report.Drawing.Spot;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One match of any finder, as {@link FollowUp} sees it. A position is the place of a tick in its series. */
public interface Finding {
    /** For a match that depends on where the data ends. */
    long NEVER = Long.MAX_VALUE;

    /** What it is counted with in the statistics; null for one that is left out of them. */
    @Nullable
    Kind kind();

    /** The one cell that --by puts it under; null without that option. */
    default @Nullable Row group() {
        return null;
    }

    /** Its symbol's number, where a series holds several. */
    default int symbol() {
        return 0;
    }

    long first();

    /** The last position that is drawn as a part of it. */
    long last();

    /** The position at which it became known, and where its returns start. */
    long known();

    /** Its target and stop, if it has them. */
    default @Nullable Breakout breakout() {
        return null;
    }

    /** See {@link Sighting#time}. */
    long time();

    /** See {@link Sighting#move}. */
    double move();

    /** Draws it with the given ticks at its horizons. The function may be kept, while the finding may not. */
    Function<List<Spot>, Drawing> drawer();
}
