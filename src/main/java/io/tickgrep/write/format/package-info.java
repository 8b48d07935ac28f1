/** Results as a table, CSV, JSON Lines or Parquet, and files that appear whole or not at all. */
@NullMarked
package io.tickgrep.write.format;

import org.jspecify.annotations.NullMarked;
