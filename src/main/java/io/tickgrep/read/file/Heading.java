package io.tickgrep.read.file;

import java.util.List;

/**
 * What a file that names its own columns says of them. Unlike those of CSV, all its records are rows of data.
 *
 * @param tickers empty, unless each column after the first is a field of the ticker in its place here
 */
public record Heading(RecordFormat format, List<String> names, List<String> tickers) {}
