/** The steps on one symbol's ticks. Each sees one tick at a time, keeps a small state, and knows nothing of Flink. */
@NullMarked
package io.tickgrep.find.series;

import org.jspecify.annotations.NullMarked;
