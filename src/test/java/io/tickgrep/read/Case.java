package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.fault.Refusal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.DynamicTest;

/**
 * Small files and what they must give, kept as text. A case is "=== title", any options one to a line, the file, "---",
 * and then the lines expected, or "refused:" and a part of the message. The file is f.csv, unless a line "+++ name"
 * starts it; more such lines start more files.
 */
record Case(Path folder, String[] options, List<String> expected) {
    private static final String REFUSED = "refused: ";

    static Stream<DynamicTest> tests(String resource, Path scratch, Function<Case, List<String>> reader)
            throws IOException {
        String text = IOUtils.resourceToString("/io/tickgrep/read/" + resource, StandardCharsets.UTF_8);
        return Arrays.stream(text.split("(?m)^=== "))
                .skip(1)
                .map(one -> one.lines().toList())
                .map(lines -> DynamicTest.dynamicTest(
                        lines.get(0),
                        () -> write(lines, Files.createTempDirectory(scratch, null))
                                .check(reader)));
    }

    private static Case write(List<String> lines, Path folder) throws IOException {
        List<String> given = lines.subList(1, lines.indexOf("---"));
        String[] options =
                given.stream().takeWhile(line -> line.matches("--\\w.*")).toArray(String[]::new);
        Path file = folder.resolve("f.csv");
        for (String line : given.subList(options.length, given.size())) {
            if (line.startsWith("+++ ")) {
                file = folder.resolve(line.substring(4));
                Files.createDirectories(file.getParent());
            } else {
                Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        }
        if (!Files.exists(file)) {
            Files.createFile(file);
        }
        List<String> expected = lines.subList(given.size() + 2, lines.size());
        return new Case(
                folder,
                options,
                expected.stream().filter(line -> !line.isEmpty()).toList());
    }

    Inputs open() {
        return Reading.open(folder, options);
    }

    /** The lines of a summary that are about rows. */
    static Stream<String> aboutRows(List<String> summary) {
        return summary.stream().filter(line -> !line.matches("Read .*|Passed over .* above the data."));
    }

    private void check(Function<Case, List<String>> reader) {
        List<String> actual;
        try {
            actual = reader.apply(this);
        } catch (Refusal refusal) {
            actual = List.of(REFUSED + refusal.getMessage());
        }
        actual = actual.stream().map(line -> line.replace(folder + "/", "")).toList();
        if (expected.get(0).startsWith(REFUSED)) {
            assertThat(actual)
                    .singleElement()
                    .asString()
                    .startsWith(REFUSED)
                    .contains(expected.get(0).substring(REFUSED.length()));
        } else {
            assertThat(actual).containsExactlyElementsOf(expected);
        }
    }
}
