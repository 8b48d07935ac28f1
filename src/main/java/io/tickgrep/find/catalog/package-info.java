/** The named patterns as users choose them: their names, options, help and columns. */
@NullMarked
package io.tickgrep.find.catalog;

import org.jspecify.annotations.NullMarked;
