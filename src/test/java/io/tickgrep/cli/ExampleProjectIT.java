package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Maven builds and runs src/example, a project of its own, against the thin jar and the pom that go with it. */
@Timeout(600)
@DisabledOnOs(OS.WINDOWS)
class ExampleProjectIT {
    @TempDir
    static Path project;

    @TempDir
    static Path repository;

    /** A private repository that links to all of the user's but tickgrep, so nothing is installed there or fetched twice. */
    @BeforeAll
    static void install() throws Exception {
        PathUtils.copyDirectory(Path.of("src/example"), project);
        Path shared =
                Path.of(System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository"));
        linkAllBut("io", shared, repository);
        linkAllBut("tickgrep", shared.resolve("io"), repository.resolve("io"));

        String name = "tickgrep-" + PackagingIT.version();
        Path installed = Files.createDirectories(repository.resolve("io/tickgrep/tickgrep/" + PackagingIT.version()));
        Files.copy(Path.of("target", name + ".jar"), installed.resolve(name + ".jar"));
        Files.copy(Path.of("pom.xml"), installed.resolve(name + ".pom"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"BATCH", "STREAMING"})
    void findsTheVs(String mode) throws Exception {
        ProcessBuilder maven = Jvm.maven(
                "--quiet",
                "--batch-mode",
                "-Dmaven.repo.local=" + repository,
                "-Dmode=" + mode,
                "-Dticks=" + Path.of("data/ticker.csv").toAbsolutePath(),
                "compile",
                "exec:exec");
        Outcome outcome = Outcome.ofProcess(maven.directory(project.toFile()));
        assertThat(outcome.results()).contains("OWN 2024-01-02T14:30:01Z 24.10\n", "ACME 2018-09-17T02:00:07Z 14\n");
        assertThat(outcome.succeeded().messages()).contains("no-operation (NOP) logger");
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.filter(any -> !any.endsWith(name)).toList()) {
                Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
            }
        }
    }
}
