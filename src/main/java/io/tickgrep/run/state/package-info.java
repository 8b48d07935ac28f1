/** How Flink holds each symbol's state. Checkpoints name the snapshot classes here, so those never move. */
@NullMarked
package io.tickgrep.run.state;

import org.jspecify.annotations.NullMarked;
