/** All that leans on Flink's internals. The page on development says what each class is worth. */
@NullMarked
package io.tickgrep.run.internal;

import org.jspecify.annotations.NullMarked;
