/** Works out from the head of a file where its table is, what its columns mean and how values are written. */
@NullMarked
package io.tickgrep.read.layout;

import org.jspecify.annotations.NullMarked;
