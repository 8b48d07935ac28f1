/** Migrates the state of checkpoints of format 1, which is serialized Java objects. Nothing else knows of that format. */
@NullMarked
package io.tickgrep.format1;

import org.jspecify.annotations.NullMarked;
