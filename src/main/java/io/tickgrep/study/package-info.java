/**
 * What prices did after the matches, and whether that differs from chance. A {@link io.tickgrep.study.Follower}
 * takes one symbol's ticks and matches, and adds what it learns to {@link io.tickgrep.study.Statistics}.
 */
@NullMarked
package io.tickgrep.study;

import org.jspecify.annotations.NullMarked;
