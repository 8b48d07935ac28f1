/** The columns in which the matches of named patterns are printed. */
@NullMarked
package io.tickgrep.find.columns;

import org.jspecify.annotations.NullMarked;
