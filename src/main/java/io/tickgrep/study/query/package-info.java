/** Reads a query's table as ticks, for its returns and charts. */
@NullMarked
package io.tickgrep.study.query;

import org.jspecify.annotations.NullMarked;
