/** Flink's operators for SQL queries. */
@NullMarked
package io.tickgrep.run.query;

import org.jspecify.annotations.NullMarked;
