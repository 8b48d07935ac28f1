/** Reads a query's table as ticks, for its returns, its charts and the choice among its matches. */
@NullMarked
package io.tickgrep.study.query;

import org.jspecify.annotations.NullMarked;
