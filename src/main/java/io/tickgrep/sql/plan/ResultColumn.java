package io.tickgrep.sql.plan;

import java.io.Serializable;

/** A column of a finder's results. */
public record ResultColumn(String name, SqlType type) implements Serializable {}
