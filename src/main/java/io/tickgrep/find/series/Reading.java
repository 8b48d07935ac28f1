package io.tickgrep.find.series;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;
import java.io.Serializable;

/** A tick, and the cells that --if and --show need of it and of its indicators. */
public record Reading(Tick tick, Row cells) implements Serializable {}
