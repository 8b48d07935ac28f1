package io.tickgrep.sql.plan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Whether a query can take its rows in pieces, each later in time than the one before.
 *
 * @param feedObstacle why it cannot run on a feed, with a caret; null if it can
 * @param takesPieces whether pieces of a file give the results of the whole, and in their order
 * @param needsWholeTimes whether the rows of one time must be in one piece
 */
public record Streaming(@Nullable String feedObstacle, boolean takesPieces, boolean needsWholeTimes)
        implements Serializable {}
