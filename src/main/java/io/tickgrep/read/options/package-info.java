/** The options that say how to read the inputs, for the command line and the library alike. */
@NullMarked
package io.tickgrep.read.options;

import org.jspecify.annotations.NullMarked;
