/** What follows a match, for any finder: its returns, its chart and its rows. */
@NullMarked
package io.tickgrep.write.result;

import org.jspecify.annotations.NullMarked;
