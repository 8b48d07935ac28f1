/** Where ticks come from, on files and on a user's stream, and the operators that put them in order. */
@NullMarked
package io.tickgrep.run.source;

import org.jspecify.annotations.NullMarked;
