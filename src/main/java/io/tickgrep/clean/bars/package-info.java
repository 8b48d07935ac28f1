/** Gathers ticks into bars. */
@NullMarked
package io.tickgrep.clean.bars;

import org.jspecify.annotations.NullMarked;
