/** The bars and swing points that a query may see in place of rows. */
@NullMarked
package io.tickgrep.find.query;

import org.jspecify.annotations.NullMarked;
