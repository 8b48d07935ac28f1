/** The step that posts a feed's results to a webhook. */
@NullMarked
package io.tickgrep.run.alert;

import org.jspecify.annotations.NullMarked;
