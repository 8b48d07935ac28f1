/** A search as a finder and the steps on its results, and the counts that it gathers. */
@NullMarked
package io.tickgrep.run.search;

import org.jspecify.annotations.NullMarked;
