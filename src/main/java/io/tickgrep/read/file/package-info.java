/** From a name on the command line to records of cells. Nothing here knows what a column means. */
@NullMarked
package io.tickgrep.read.file;

import org.jspecify.annotations.NullMarked;
