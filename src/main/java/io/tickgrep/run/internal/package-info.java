/** All that leans on Flink's internals. Each class says what it buys, and a test fails when that is not in effect. */
@NullMarked
package io.tickgrep.run.internal;

import org.jspecify.annotations.NullMarked;
