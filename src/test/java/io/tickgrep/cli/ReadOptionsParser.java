package io.tickgrep.cli;

import io.tickgrep.read.ReadOptions;
import io.tickgrep.read.options.InputOptions;
import picocli.CommandLine;

/** Lets tests in other packages give reading options as users type them. */
public final class ReadOptionsParser {
    private ReadOptionsParser() {}

    public static ReadOptions parse(String... arguments) {
        return CommandLine.populateCommand(new InputOptions(), arguments).toReadOptions();
    }
}
