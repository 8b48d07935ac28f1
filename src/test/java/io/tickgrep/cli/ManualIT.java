package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The README and the guide show what tickgrep really prints. */
class ManualIT {
    /** A command after a prompt, with its continued lines, and then what it prints. */
    private static final Pattern EXAMPLE = Pattern.compile("(?m)^\\$ ((?:.*\\\\\\n)*.*)\\n((?:(?!\\$ |```).*\\n)*)");

    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|([^\\s\\\\]+)");

    /** @param folder where the page's reader is by then */
    private record Example(Path folder, List<String> words, String output) {}

    static List<Named<Example>> examples() throws IOException {
        List<Named<Example>> examples = new ArrayList<>();
        for (String page : List.of("README.md", "docs/guide.md")) {
            Path folder = Path.of("");
            List<MatchResult> shown =
                    EXAMPLE.matcher(Files.readString(Path.of(page))).results().toList();
            assertThat(shown).as(page).isNotEmpty();
            for (MatchResult example : shown) {
                List<String> words = words(example.group(1));
                if (words.get(0).equals("cd")) {
                    folder = folder.resolve(words.get(1)).normalize();
                } else {
                    examples.add(Named.of(
                            page + ": " + String.join(" ", words), new Example(folder, words, example.group(2))));
                }
            }
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aCommandPrintsWhatIsShownUnderIt(Example example) throws IOException {
        // This process cannot change its folder, so the names of files are given from the project's.
        List<String> words = example.words.stream()
                .map(word -> Files.exists(example.folder.resolve(word))
                        ? example.folder.resolve(word).toString()
                        : word)
                .toList();
        InputStream real = System.in;
        try {
            if (words.get(0).equals("cat") && words.get(2).equals("|")) {
                System.setIn(new ByteArrayInputStream(Files.readAllBytes(Path.of(words.get(1)))));
                words = words.subList(3, words.size());
            }
            assertThat(words).startsWith("tickgrep");
            assertThat(Outcome.of(words.subList(1, words.size())).succeeded().results())
                    .isEqualTo(example.output);
        } finally {
            System.setIn(real);
        }
    }

    @Test
    void theGuidesQueryIsThatOfItsFileWithoutTheComments() throws IOException {
        String query = Files.readString(Path.of("data/queries/three-rising-lows.sql"));
        assertThat(Files.readString(Path.of("docs/guide.md")))
                .contains(query.replaceAll(" *--.*", "").strip());
    }

    private static List<String> words(String command) {
        return WORD.matcher(command)
                .results()
                .map(word -> ObjectUtils.firstNonNull(word.group(1), word.group(2), word.group(3)))
                .toList();
    }
}
