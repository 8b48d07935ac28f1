/** Search by example: the stretches of ticks whose closes correlate with those of an example. */
@NullMarked
package io.tickgrep.find.like;

import org.jspecify.annotations.NullMarked;
