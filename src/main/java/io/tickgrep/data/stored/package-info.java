/** The layout of what checkpoints hold: numbers and text in named parts, and never a Java object. */
@NullMarked
package io.tickgrep.data.stored;

import org.jspecify.annotations.NullMarked;
