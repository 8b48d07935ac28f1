/** Flink's operators for named patterns, on each side of CEP. */
@NullMarked
package io.tickgrep.run.pattern;

import org.jspecify.annotations.NullMarked;
