/** The shapes, as patterns of Flink's Pattern API. They know nothing of options or of the layout of results. */
@NullMarked
package io.tickgrep.find.pattern;

import org.jspecify.annotations.NullMarked;
