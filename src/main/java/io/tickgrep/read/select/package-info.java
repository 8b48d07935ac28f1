/** The rows that a user asks for. */
@NullMarked
package io.tickgrep.read.select;

import org.jspecify.annotations.NullMarked;
