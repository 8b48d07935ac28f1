/** The Flink job. {@link io.tickgrep.run.TickJob} shows all of it, from the source to the sink. */
@NullMarked
package io.tickgrep.run;

import org.jspecify.annotations.NullMarked;
