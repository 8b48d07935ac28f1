/** Candlesticks: tests on the last few bars, which need no CEP. */
@NullMarked
package io.tickgrep.find.candle;

import org.jspecify.annotations.NullMarked;
