/** From the characters of one cell to a number, a time or a text. */
@NullMarked
package io.tickgrep.read.value;

import org.jspecify.annotations.NullMarked;
