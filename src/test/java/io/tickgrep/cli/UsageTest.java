package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.find.catalog.PatternType;
import io.tickgrep.run.source.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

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
        for (String help : List.of("-h", "--help")) {
            assertThat(Outcome.of(help).succeeded().results())
                    .containsSubsequence("\n1. Find", "\n2. Choose", "\n3. Test", "\n4. Watch");
        }
        assertThat(Outcome.of("--version").succeeded().results()).matches("tickgrep \\d\\S+ \\(Flink 2\\S+\\)\n");
    }

    @Test
    void theBriefHelpFitsAScreenAndNoHelpIsWiderThanOne() {
        assertThat(Outcome.of("-h").results()).matches("(.*\n){1,23}");
        for (String help : List.of("-h", "--help", "--list-patterns")) {
            assertThat(Outcome.of(help).results().lines()).allMatch(line -> line.length() <= 80);
        }
    }

    @Test
    void theFullHelpHasEachOptionOnceAndSaysWhichPatternTakesWhich() {
        String help = Outcome.of("--help").results();
        List<String> all = Stream.concat(
                        CommandSpec.forAnnotatedObject(new Options()).options().stream()
                                .map(OptionSpec::longestName),
                        Catalog.options().stream().map(PatternOption::name))
                .toList();
        assertThat(help.lines()
                        .filter(line -> line.startsWith("  -"))
                        .map(line -> line.strip().split(" ")[0]))
                .containsExactlyInAnyOrderElementsOf(all);
        assertThat(help)
                .containsPattern("\n  dip +--min-drop --recovery --within\n")
                .containsPattern("\n  chart shapes +--swing --tolerance\n")
                .containsPattern("\n  candlesticks +--trend\n")
                .doesNotContain("%%");
    }

    @Test
    void everyChartShapeHasASketchOfItsOwn() {
        String list = Outcome.of("--list-patterns").results();
        assertThat(Catalog.PATTERNS.stream().filter(PatternType::isChartShape).map(PatternType::sketch))
                .doesNotHaveDuplicates()
                .allMatch(sketch -> sketch.contains("*") && list.contains(sketch.indent(6)));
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
