/** Parquet files as records, on the parts of parquet-java that need no Hadoop. No other run loads any of this. */
@NullMarked
package io.tickgrep.read.parquet;

import org.jspecify.annotations.NullMarked;
