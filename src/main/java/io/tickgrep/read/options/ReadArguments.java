package io.tickgrep.read.options;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.read.Inputs;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The inputs and reading options of a command line, for the library. */
public final class ReadArguments {
    @Parameters(arity = "1..*", paramLabel = "INPUT")
    private List<String> inputs = new ArrayList<>();

    @Mixin
    private InputOptions options = new InputOptions();

    private ReadArguments() {}

    public static Inputs open(String... words) {
        ReadArguments arguments = new ReadArguments();
        try {
            new CommandLine(arguments).setExpandAtFiles(false).parseArgs(words);
        } catch (ParameterException mistake) {
            throw new BadUsage(String.valueOf(mistake.getMessage()));
        }
        return Inputs.open(arguments.inputs, arguments.options.toReadOptions(), null);
    }
}
