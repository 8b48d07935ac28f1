/** What is asked of the machine: which names are URIs, file system plugins, descriptors and the process's end. */
@NullMarked
package io.tickgrep.system;

import org.jspecify.annotations.NullMarked;
