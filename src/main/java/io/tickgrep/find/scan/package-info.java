/** One pass of several patterns over a symbol: the steps before and after CEP, with no Flink in them. */
@NullMarked
package io.tickgrep.find.scan;

import org.jspecify.annotations.NullMarked;
