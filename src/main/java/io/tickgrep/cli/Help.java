package io.tickgrep.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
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
            return Optional.of("tickgrep " + version() + " (Flink " + EnvironmentInformation.getVersion() + ")\n");
        }
        if (options.completion) {
            return Optional.of(Arguments.completion());
        }
        return options.listPatterns ? Optional.of(PatternList.text()) : Optional.empty();
    }

    private static String version() throws IOException {
        try (InputStream text = Objects.requireNonNull(Help.class.getResourceAsStream("version.txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8).strip();
        }
    }
}
