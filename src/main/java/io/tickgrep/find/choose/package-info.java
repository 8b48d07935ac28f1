/** Which matches are wanted: conditions at the tick that made them known, and how recent that tick is. */
@NullMarked
package io.tickgrep.find.choose;

import org.jspecify.annotations.NullMarked;
