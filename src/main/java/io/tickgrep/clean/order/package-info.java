/** Puts each symbol's rows in time order, with what markets do to that: night sessions, repeated hours and overlaps. */
@NullMarked
package io.tickgrep.clean.order;

import org.jspecify.annotations.NullMarked;
