/** The search on a feed that does not end: a pipe, a growing file or a Kafka topic. */
@NullMarked
package io.tickgrep.run.live;

import org.jspecify.annotations.NullMarked;
