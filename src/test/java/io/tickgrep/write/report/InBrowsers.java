package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tickgrep.cli.Outcome;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs its tests in each browser that is installed. Starting one takes seconds, so all tests share it. */
@ParameterizedClass
@EnumSource(Engine.class)
abstract class InBrowsers {
    static final String ROW = "#match-table tbody tr";

    private static final Map<Engine, Browser> STARTED = new EnumMap<>(Engine.class);
    /** By options, as a run takes longer than a test. */
    private static final Map<List<String>, String> PAGES = new HashMap<>();

    @Parameter
    Engine engine;

    @TempDir
    Path folder;

    Browser browser;

    @BeforeEach
    void start() throws Exception {
        assumeTrue(engine.isInstalled(), engine + " is not on the PATH");
        if (!STARTED.containsKey(engine)) {
            STARTED.put(engine, new Browser(engine));
            Runtime.getRuntime().addShutdownHook(new Thread(STARTED.get(engine).remote::close));
        }
        browser = STARTED.get(engine);
        browser.remote.console.clear();
        browser.resize(1280, 900);
    }

    @AfterEach
    void consoleIsClean() {
        if (browser != null) {
            assertThat(browser.remote.console).isEmpty();
        }
    }

    void usePhone() {
        browser.resize(390, 800);
    }

    void open(Sample... samples) throws IOException {
        open(Sample.page(Sample.facts(List.of(samples)), Sample.collect(List.of(samples))));
    }

    void open(String page) throws IOException {
        browser.open(Files.writeString(Files.createTempFile(folder, "report", ".html"), page));
    }

    void openScan() throws IOException {
        openRun("--pattern=shapes", "--forming", "--bars=2h", "--forward=5", "data/sample.csv");
    }

    /** The last argument is the input, which must be the same wherever the options are. */
    void openRun(String... arguments) throws IOException {
        List<String> options = List.of(arguments).subList(0, arguments.length - 1);
        if (!PAGES.containsKey(options)) {
            Path report = folder.resolve("report.html");
            assertThat(Outcome.of("--report", report, List.of(arguments)).rows())
                    .isNotEmpty();
            PAGES.put(options, Files.readString(report));
        }
        open(PAGES.get(options));
    }

    /** Whether all of the first element that a selector finds is on the screen. */
    boolean isOnScreen(String selector) {
        Rectangle box = browser.boxes(selector).get(0);
        return box.y >= 0 && box.getMaxY() <= browser.run("innerHeight", "").asInt() + 1;
    }

    /** The cells of the table's chosen row, by their headings. */
    Map<String, String> chosenRow() {
        List<String> names = browser.texts("#match-table th");
        List<String> cells = browser.texts(ROW + "[aria-selected=true] td");
        return IntStream.range(0, names.size()).boxed().collect(Collectors.toMap(names::get, cells::get));
    }

    static double figure(String text) {
        return Double.parseDouble(text.replace('−', '-').replace("%", ""));
    }
}
