package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.run.source.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All that happens without starting Flink. */
class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --format=csv                                       | 2 | no input given
            --min-dorp=2 data/ticker.csv                       | 2 | --min-drop
            --format=xml data/ticker.csv                       | 2 | 'xml'
            --tolerance=1% data/ticker.csv                     | 2 | --tolerance does not apply to v-shape
            --min-drop=1 --min-drop=2 data/ticker.csv          | 2 | only once
            --parallelism=0 data/ticker.csv                    | 2 | --parallelism
            --forward=0 data/ticker.csv                        | 2 | --forward
            --within=5m data/testdata.txt                      | 2 | needs times
            --query=x --pattern=peak data/ticker.csv           | 2 | only one of
            --query=x --within=1m data/ticker.csv              | 2 | --within applies to named patterns
            --query=SELECT data/ticker.csv                     | 2 | --query:1:
            --output=data/../data/ticker.csv data/ticker.csv   | 2 | would overwrite
            --report=data/ticker.csv data/*.csv                | 2 | would overwrite
            --output=a.html --report=./a.html data/ticker.csv  | 2 | the same file
            --output=nowhere/a.csv data/ticker.csv             | 1 | folder does not exist
            --sql=nowhere.sql data/ticker.csv                  | 1 | no query file
            nowhere.csv                                        | 1 | nowhere.csv
            """)
    void aMistakeGetsOneMessageAndItsExitCode(String command, int exitCode, String message) {
        Outcome outcome = Outcome.of(List.of(command.split(" ")));
        outcome.assertRefused(exitCode, message);
        assertThat(outcome.results()).isEmpty();
    }

    @Test
    void helpAndVersionNeedNoInput() {
        assertThat(Outcome.of("--help").succeeded().results()).contains("Examples:", "--min-drop 2% ", "--columns");
        assertThat(Outcome.of("--version").succeeded().results()).matches("tickgrep \\d\\S+ \\(Flink 2\\S+\\)\n");
    }

    @Test
    void everyPatternAndOptionIsListedAndDocumented() throws IOException {
        String list = Outcome.of("--list-patterns").succeeded().results();
        for (String text : List.of(
                list, Files.readString(Path.of("docs/patterns.md")) + Files.readString(Path.of("docs/shapes.md")))) {
            Catalog.PATTERNS.forEach(type -> assertThat(text).contains(type.name()));
            Catalog.options().forEach(option -> assertThat(text).contains(option.name()));
        }
    }

    @Test
    void theProgressBarShowsPhaseRateAndTimeLeft() {
        Progress first = new Progress(Progress.Phase.READING, 50_000_000, 4_000_000_000L);
        Progress now = new Progress(Progress.Phase.READING, 1_000_000_000, 4_000_000_000L);
        assertThat(ProgressBar.line(first, now, 38))
                .isEqualTo("reading  [######------------------]  25%  25.00 MB/s  2:00 left");
    }
}
