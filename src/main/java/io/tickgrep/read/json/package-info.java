/** JSON, as lines or as one document. Each message is judged by its own keys, and those with the prices are rows. */
@NullMarked
package io.tickgrep.read.json;

import org.jspecify.annotations.NullMarked;
