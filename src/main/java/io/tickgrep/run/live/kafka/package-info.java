/** All that uses Kafka, so that no other run loads it. */
@NullMarked
package io.tickgrep.run.live.kafka;

import org.jspecify.annotations.NullMarked;
