package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tickgrep.system.StandInPlugin;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Local runs as processes: the jar, also copied alone to another folder, and the README's first command. */
@Timeout(600)
class JarIT {
    private static final Path TICKER = Path.of("data/ticker.csv").toAbsolutePath();

    @TempDir
    static Path home;

    @TempDir
    Path temporary;

    @BeforeAll
    static void copyJarAndMakeTicks() throws IOException {
        Files.copy(Path.of("target/tickgrep.jar"), home.resolve("tickgrep.jar"));
        Walks.of(1, 6, 20_000).write(home.resolve("many.csv"));
    }

    @AfterEach
    void leavesNoTemporaryFiles() {
        assertThat(temporary).isEmptyDirectory();
        assertThat(home).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void runsWithNoFlagsAndNoNoise() throws Exception {
        assertFindsTheV(Outcome.ofProcess(inHome(Jvm.JAVA, "-jar", "tickgrep.jar", TICKER)));
    }

    @Test
    void runsOnJava25Too() throws Exception {
        assertFindsTheV(Outcome.ofProcess(inHome(java25(), "-jar", "tickgrep.jar", TICKER)));
    }

    /** Skips the test where there is none. */
    static Path java25() throws IOException {
        try (Stream<Path> installed =
                Files.list(Path.of(System.getProperty("java.home")).getParent())) {
            List<Path> javas = installed
                    .filter(folder -> folder.getFileName().toString().matches(".*\\D25(\\D.*)?"))
                    .map(folder -> folder.resolve("bin/java"))
                    .filter(Files::isExecutable)
                    .toList();
            assumeTrue(!javas.isEmpty(), "no Java 25 is installed beside this one");
            return javas.get(0);
        }
    }

    @Test
    void readsStandardInputAndIgnoresLocaleAndZone() throws Exception {
        List<String> abroad = List.of("-Duser.language=ar", "-Duser.country=EG", "-Duser.timezone=Asia/Kathmandu");
        assertFindsTheV(Outcome.ofProcess(tickgrep(abroad, "-").redirectInput(TICKER.toFile())));
    }

    @Test
    void runsWhereNoNameResolves() throws Exception {
        Path noHosts = Files.writeString(home.resolve("hosts"), "");
        assertFindsTheV(Outcome.ofProcess(tickgrep(List.of("-Djdk.net.hosts.file=" + noHosts), TICKER)));
    }

    @Test
    void readsThroughAPluginAndOutlastsAConnectionReset() throws Exception {
        String plugins = StandInPlugin.installIn(home);
        Path resets = Files.writeString(home.resolve("many.csv.resets"), "1");
        ProcessBuilder run = tickgrep(List.of(), "--output=/dev/null", "remote://" + home.resolve("many.csv"));
        run.environment().remove("FLINK_PLUGINS_DIR");
        // Not even those in the working folder are loaded unasked.
        Outcome.ofProcess(run).assertRefused(1, "no Flink plugin for remote:", "FLINK_PLUGINS_DIR");

        run.environment().put("FLINK_PLUGINS_DIR", plugins);
        assertThat(Outcome.ofProcess(run).succeeded().messages()).contains("120,000 ticks");
        assertThat(resets).isEmptyFile();
    }

    @Test
    void runsTheSampleThroughMaven(@TempDir Path clone) throws Exception {
        Files.copy(Path.of("pom.xml"), clone.resolve("pom.xml"));
        for (String folder : List.of("src/main", "data")) {
            PathUtils.copyDirectory(Path.of(folder), Files.createDirectories(clone.resolve(folder)));
        }
        ProcessBuilder maven = Jvm.maven("-q", "compile", "exec:java");
        assertThat(Outcome.ofProcess(maven.directory(clone.toFile()))
                        .succeeded()
                        .results())
                .contains(Outcome.TICKER_TABLE);
    }

    @Test
    void runsTheQueryFromFlinkSql() throws Exception {
        Path query = Path.of("data/queries/flink-v-shape.sql").toAbsolutePath();
        assertThat(Outcome.ofProcess(tickgrep(
                                List.of(), "--format=csv", "--sql", query, "--columns=symbol,rt,price,tax", TICKER))
                        .rows())
                .containsExactly("2018-09-17T02:00:04,2018-09-17T02:00:07,2018-09-17T02:00:08");
    }

    @Test
    void aBadRowIsOneLine() throws Exception {
        Walks.write(home.resolve("bad.csv"), List.of("A,2024-01-01,1", "A,2024-01-02,2", "A,2024-01-03,x"));
        Outcome outcome = Outcome.ofProcess(tickgrep(List.of(), "bad.csv"));
        outcome.assertRefused(1, "tickgrep: bad.csv:4: column \"price\" has \"x\"; expected a number.");
        assertThat(outcome.messages()).hasLineCount(1);
    }

    @Test
    void endsQuietlyWhenTheReaderLeaves() throws Exception {
        Process process = tickgrep(List.of(), "many.csv").start();
        try (BufferedReader results = process.inputReader()) {
            assertThat(results.readLine()).startsWith("symbol");
        }
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void listensOnLoopbackOnlyAndCleansUpWhenInterrupted() throws Exception {
        // Unread results hold the job in mid-run.
        Process process =
                tickgrep(List.of(), "--report=report.html", "many.csv").start();
        try {
            assertThat(process.inputReader().readLine()).startsWith("symbol");
            assertThat(listeningAddresses(process)).isNotEmpty().allMatch(address -> address.contains("0100007F:"));
            assertThat(temporary).isNotEmptyDirectory();
        } finally {
            // SIGTERM, which runs the same hooks as Ctrl-C.
            process.toHandle().destroy();
        }
        assertThat(process.waitFor()).isNotZero();
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(home.resolve("report.html")).doesNotExist();
    }

    @Test
    void aKilledRunLeavesItsFolderAndItsDraftButSparesTheOlderFile(@TempDir Path results) throws Exception {
        Path report = Files.writeString(results.resolve("report.html"), "older");
        Process process = tickgrep(List.of(), "--report", report, "many.csv").start();
        try {
            assertThat(process.inputReader().readLine()).startsWith("symbol");
        } finally {
            process.toHandle().destroyForcibly();
        }
        process.waitFor();
        assertThat(report).hasContent("older");
        assertThat(results.toFile().list()).hasSize(2).anyMatch(name -> name.matches("\\.tickgrep-.*\\.tmp"));
        assertThat(temporary.toFile().list()).singleElement().asString().startsWith("tickgrep-");
        FileUtils.cleanDirectory(temporary.toFile());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNamed() throws Exception {
        Outcome.ofProcess(tickgrep(List.of(), "--output=/dev/full", TICKER))
                .assertRefused(1, "cannot write /dev/full", "Free some space");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileGivenAsStandardInputIsNotOverwritten() throws Exception {
        Outcome.ofProcess(tickgrep(List.of(), "--output=many.csv", "-")
                        .redirectInput(home.resolve("many.csv").toFile()))
                .assertRefused(2, "would overwrite");
    }

    @Test
    void tooLittleMemoryIsNamed() throws Exception {
        Files.writeString(home.resolve("huge.csv"), "symbol,time,price\n" + "A,2024-01-01,1\n".repeat(5_000_000));
        Outcome.ofProcess(tickgrep(List.of("-Xmx80m"), "--output=found.csv", "huge.csv"))
                .assertRefused(1, "memory", "-Xmx");
        assertThat(home.resolve("found.csv")).doesNotExist();
    }

    @Test
    void longSymbolsTakeTurnsAtTheMemory() throws Exception {
        String rows = "A,2024-01-01,1\nB,2024-01-01,1\nC,2024-01-01,1\nD,2024-01-01,1\n";
        Files.writeString(home.resolve("long.csv"), "symbol,time,price\n" + rows.repeat(2_000_000));
        assertThat(Outcome.ofProcess(tickgrep(List.of("-Xmx96m"), "--parallelism=4", "--duplicates=keep", "long.csv"))
                        .succeeded()
                        .messages())
                .contains("8,000,000 ticks, 4 symbols");
    }

    /** Each period is put in order while the one before is searched, and the Vs run across their ends. */
    @Test
    void aSymbolOfSeveralPeriodsIsSearchedAsOne() throws Exception {
        try (Writer rows = Files.newBufferedWriter(home.resolve("periods.csv"))) {
            rows.write("time,price\n");
            for (int row = 0; row <= 6_500_000; row++) {
                rows.write((1_700_000_000 + row) + "," + (2_000_000 - row % 1_300_000) + "\n");
            }
        }
        Outcome outcome = Outcome.ofProcess(tickgrep(List.of("-Xmx2g"), "--parallelism=1", "periods.csv"));
        assertThat(outcome.succeeded().results().lines().skip(1))
                .hasSize(5)
                .allMatch(match -> match.matches(".* 2000000 +700001 +2000000 +1299999 .*"));
    }

    private static void assertFindsTheV(Outcome outcome) {
        assertThat(outcome.succeeded().results()).isEqualTo(Outcome.TICKER_TABLE);
        assertThat(outcome.messages()).matches(Outcome.TICKER_SUMMARY);
    }

    private ProcessBuilder tickgrep(List<String> javaOptions, Object... arguments) {
        List<String> flags = Outcome.words(Jvm.NO_OPTIMIZING, ClassArchive.JAR.flags(), javaOptions);
        return inHome(Jvm.JAVA, flags, "-Djava.io.tmpdir=" + temporary, "-jar", Jvm.JAR, List.of(arguments));
    }

    private static ProcessBuilder inHome(Object... command) {
        return new ProcessBuilder(Outcome.words(command)).directory(home.toFile());
    }

    /** As the kernel spells them, in which 127.0.0.1 is 0100007F. */
    private static List<String> listeningAddresses(Process process) throws IOException {
        Path state = Path.of("/proc/" + process.pid());
        List<String> sockets = new ArrayList<>();
        try (Stream<Path> descriptors = Files.list(state.resolve("fd"))) {
            for (Path descriptor : descriptors.toList()) {
                try {
                    sockets.add(Files.readSymbolicLink(descriptor).toString());
                } catch (IOException closedMeanwhile) {
                    sockets.add("closed");
                }
            }
        }
        List<String> lines = new ArrayList<>(Files.readAllLines(state.resolve("net/tcp")));
        if (Files.exists(state.resolve("net/tcp6"))) {
            lines.addAll(Files.readAllLines(state.resolve("net/tcp6")));
        }
        return lines.stream()
                .map(line -> line.strip().split(" +"))
                .filter(cells -> cells[3].equals("0A") && sockets.contains("socket:[" + cells[9] + "]"))
                .map(cells -> cells[1])
                .toList();
    }
}
