/** Indicators such as the moving average, worked out one row at a time with TA-Lib's values and warm-up. */
@NullMarked
package io.tickgrep.sql.indicator;

import org.jspecify.annotations.NullMarked;
