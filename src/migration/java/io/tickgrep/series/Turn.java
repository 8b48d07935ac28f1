package io.tickgrep.series;

import io.tickgrep.Tick;

/** Checkpoints of format 1 name this as the type of CEP's events, though they hold none. Flink looks it up. */
public record Turn(int direction, boolean endsRun, Tick reached, Tick left, long steps) {}
