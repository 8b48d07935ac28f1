/** Where a job runs, in this process or on a cluster, and how its results come back. */
@NullMarked
package io.tickgrep.run.host;

import org.jspecify.annotations.NullMarked;
