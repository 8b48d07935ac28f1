/** Turns the inputs that users name into rows: {@link io.tickgrep.read.Inputs} plans, and a split reader reads. */
@NullMarked
package io.tickgrep.read;

import org.jspecify.annotations.NullMarked;
