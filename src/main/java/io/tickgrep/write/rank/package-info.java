/** Sorts and cuts the results. */
@NullMarked
package io.tickgrep.write.rank;

import org.jspecify.annotations.NullMarked;
