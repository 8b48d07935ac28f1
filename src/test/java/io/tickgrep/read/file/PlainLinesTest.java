package io.tickgrep.read.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainLinesTest {
    private static final List<String> USUAL =
            List.of("1.5", "A", " ", "é", "\u00a0", "#", ",", ";", "\t", "\n", "\r\n");

    @ParameterizedTest
    @ValueSource(chars = {',', ';', '\t', ' '})
    void splitsAsFastCsvDoesWhereverThatTakesOver(char separator) throws IOException {
        Random random = new Random(separator);
        for (String rare : List.of("", "\r", "\n\"a\nb\"\n", "x".repeat(20_000))) {
            StringBuilder text = new StringBuilder();
            random.ints(40_000, 0, USUAL.size()).forEach(index -> text.append(USUAL.get(index)));
            text.insert(random.nextInt(text.length()), rare);

            PlainLines lines = new PlainLines(new StringReader(text.toString()), separator);
            List<String> found = new ArrayList<>();
            while (lines.advance()) {
                found.add(spell(lines.line() % 2 == 0 ? lines : lines.copy()));
            }
            assertThat(found).isNotEmpty();
            found.addAll(byFastCsv(lines.rest(), separator, lines.line()));

            assertThat(found).isEqualTo(byFastCsv(new StringReader(text.toString()), separator, 0));
        }
    }

    private static List<String> byFastCsv(Reader text, char separator, long linesBefore) {
        return CsvRecords.parser(separator, false).build(new CellCollector(linesBefore), text).stream()
                .map(PlainLinesTest::spell)
                .toList();
    }

    private static String spell(Cells cells) {
        return cells.line() + ": " + cells.count() + " " + String.join("|", cells.texts());
    }
}
