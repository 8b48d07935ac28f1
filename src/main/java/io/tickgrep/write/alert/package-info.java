/** Results as posts to a webhook. */
@NullMarked
package io.tickgrep.write.alert;

import org.jspecify.annotations.NullMarked;
