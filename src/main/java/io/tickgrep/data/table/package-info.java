/** Values: cells, rows and tables, and their order. */
@NullMarked
package io.tickgrep.data.table;

import org.jspecify.annotations.NullMarked;
