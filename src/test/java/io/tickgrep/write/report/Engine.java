package io.tickgrep.write.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How to start each browser from the PATH: headless, off the network, and listening for WebDriver BiDi. */
enum Engine {
    CHROMIUM("started successfully on port (\\d+)") {
        @Override
        boolean isInstalled() {
            return locate("chromium").isPresent() && locate("chromedriver").isPresent();
        }

        @Override
        List<String> command(Path profile) {
            return List.of("chromedriver", "--port=0");
        }

        @Override
        Map<String, Object> capabilities(Path profile) {
            List<String> flags = new ArrayList<>(List.of("--headless", "--disable-gpu", "--disable-dev-shm-usage"));
            flags.addAll(List.of("--disable-background-networking", "--disable-component-update", "--disable-sync"));
            flags.addAll(List.of("--disable-quic", "--no-first-run", "--user-data-dir=" + profile));
            if (System.getProperty("user.name").equals("root")) {
                // Chromium will not start as root with its sandbox.
                flags.add("--no-sandbox");
            }
            return Map.of(
                    "goog:chromeOptions", Map.of("binary", locate("chromium").orElseThrow(), "args", flags));
        }
    },

    FIREFOX("BiDi listening on ws://127.0.0.1:(\\d+)") {
        @Override
        boolean isInstalled() {
            return locate("firefox-esr", "firefox").isPresent();
        }

        /** It runs in the dark scheme, and Chromium in the light. */
        @Override
        List<String> command(Path profile) throws IOException {
            Files.writeString(profile.resolve("user.js"), """
                    user_pref("network.dns.disabled", true);
                    user_pref("network.captive-portal-service.enabled", false);
                    user_pref("network.connectivity-service.enabled", false);
                    user_pref("layout.css.prefers-color-scheme.content-override", 0);
                    """);
            String firefox = locate("firefox-esr", "firefox").orElseThrow();
            return List.of(firefox, "--headless", "--profile", profile.toString(), "--remote-debugging-port=0");
        }

        @Override
        Map<String, Object> capabilities(Path profile) {
            return Map.of();
        }
    };

    /** The line of output that gives the port. */
    final Pattern ready;

    Engine(String ready) {
        this.ready = Pattern.compile(ready);
    }

    abstract boolean isInstalled();

    abstract List<String> command(Path profile) throws IOException;

    abstract Map<String, Object> capabilities(Path profile);

    private static Optional<String> locate(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst();
    }
}
