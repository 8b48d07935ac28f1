package io.tickgrep.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.flink.runtime.util.EnvironmentInformation;

/** The options that print a text in place of a search. */
final class Help {
    private Help() {}

    static Optional<String> askedFor(Options options) throws IOException {
        if (options.help) {
            return Optional.of(Arguments.help());
        }
        if (options.briefHelp) {
            return Optional.of(Usage.BRIEF);
        }
        if (options.version) {
            String version = IOUtils.toString(Help.class.getResource("version.txt"), StandardCharsets.UTF_8);
            return Optional.of(
                    "tickgrep " + version.strip() + " (Flink " + EnvironmentInformation.getVersion() + ")\n");
        }
        if (options.completion) {
            return Optional.of(Arguments.completion());
        }
        return options.listPatterns ? Optional.of(PatternList.text()) : Optional.empty();
    }
}
