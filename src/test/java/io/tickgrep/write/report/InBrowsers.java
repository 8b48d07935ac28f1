package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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
    private static final Map<Engine, Browser> STARTED = new EnumMap<>(Engine.class);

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
}
