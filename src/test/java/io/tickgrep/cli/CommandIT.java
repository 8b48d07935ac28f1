package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.apache.flink.cep.operator.CepOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tickgrep command, copied alone to a folder with a space in its name, and linked from there onto the PATH. */
@Timeout(600)
@DisabledOnOs(OS.WINDOWS)
class CommandIT {
    /** A Java whose rehearsal takes no time and finds one class, for the tests that have archives made again. */
    private static final String HASTY_JAVA = """
            #!/bin/sh
            for flag; do
              case $flag in -XX:DumpLoadedClassList=*) exec echo io/tickgrep/cli/Main >"${flag#*=}" ;; esac
            done
            exec '%s' "$@"
            """.formatted(Jvm.JAVA);

    @TempDir
    static Path home;

    @BeforeAll
    static void installAndRunTwiceAtOnce() throws Exception {
        installJava("hasty", HASTY_JAVA);
        install("spare tools");
        Path copy = install("my tools");
        Files.createSymbolicLink(Files.createDirectories(home.resolve("bin")).resolve("tickgrep"), copy);
        Files.copy(Path.of("data/ticker.csv"), home.resolve("my ticks.csv"));
        Outcome both = shell(
                "tickgrep 'my ticks.csv' >a 2>c & tickgrep - <'my ticks.csv' >b && wait $! && cat a b && cat c >&2");
        assertThat(both.results()).isEqualTo(Outcome.TICKER_TABLE.repeat(2));
        assertThat(both.messages()).matches("(" + Outcome.TICKER_SUMMARY + "){2}");
    }

    @Test
    void laterRunsTakeFlinkFromTheArchive() throws Exception {
        assertSearchUsesAnArchive("");
        assertHoldsOneArchive(".cache");
    }

    @Test
    void aStaleOrDamagedArchiveIsMadeAgain() throws Exception {
        assertSpareUsesOneArchive();

        Files.setLastModifiedTime(home.resolve("spare tools/tickgrep"), FileTime.fromMillis(1_000_000_000_000L));
        assertSpareUsesOneArchive();

        shell("for file in hasty/tickgrep/*; do chmod u+w $file; echo damaged >$file; done");
        assertSpareUsesOneArchive();
    }

    /** As after a power cut, or a restore that ran out of space, the file keeps its time. */
    @ParameterizedTest
    @ValueSource(strings = {"*.jsa", "*.jar"})
    void aFileOfTheCacheThatWasCutShortIsMadeAgain(String name) throws Exception {
        assertSpareUsesOneArchive();

        shell("""
                cd hasty/tickgrep; file=$(echo %s)
                head -c $(($(wc -c <$file) / 2)) $file >cut && touch -r $file cut && mv -f cut $file
                """.formatted(name));

        assertSpareUsesOneArchive();
    }

    @Test
    void eachJavaBehindOneShimKeepsItsOwnArchive() throws Exception {
        Path java25 = JarIT.java25();
        installJava("shim", "#!/bin/sh\nexec \"$CHOSEN\" \"$@\"\n");
        String shimmed = "XDG_CACHE_HOME=~/shim JAVA_HOME=~/shim CHOSEN=";

        runFromArchive(Main.class, shimmed + "~/hasty/bin/java", "tickgrep --help");
        assertSearchUsesAnArchive(shimmed + "'" + java25 + "'");

        assertThat(home.resolve("shim/tickgrep").toFile().list())
                .filteredOn(name -> name.endsWith(".jsa"))
                .hasSize(2);
    }

    @Test
    void anUnwritableCacheCostsOnlySpeed() throws Exception {
        Outcome outcome = shell("XDG_CACHE_HOME=/dev/null/cache tickgrep 'my ticks.csv'");
        assertThat(outcome.results()).isEqualTo(Outcome.TICKER_TABLE);
        assertThat(outcome.messages()).matches(Outcome.TICKER_SUMMARY);
    }

    @Test
    void theUsersFlagsOutrankOursAndJavaSpeaksOnStandardError() throws Exception {
        Outcome outcome = shell("JAVA_OPTS='-Xmx200m -XX:+UseG1GC -XX:+PrintFlagsFinal' tickgrep 'my ticks.csv'");
        assertThat(outcome.results()).isEqualTo(Outcome.TICKER_TABLE);
        assertThat(outcome.messages()).containsPattern(" MaxHeapSize += 209715200");
    }

    @Test
    void exitCodesAreTheJars() throws Exception {
        assertThat(shell("tickgrep --no-such-option; echo $?").results()).isEqualTo("2\n");
    }

    @Test
    void bashCompletesOptionsAndPatterns() throws Exception {
        String complete = "COMP_WORDS=(tickgrep %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); COMP_LINE=${COMP_WORDS[*]};"
                + " _complete_tickgrep; echo ${COMPREPLY[@]};";
        assertThat(shell("source <(tickgrep --completion);" + complete.formatted("--min-dr")
                                + complete.formatted("--pattern double-b") + complete.formatted("--format js"))
                        .results()
                        .lines())
                .containsExactly("--min-drop", "double-bottom", "jsonl");
    }

    @Test
    void aDescriptorIsWrittenThrough() throws Exception {
        Outcome outcome = shell("""
                echo before >log
                { echo first >&3; tickgrep --output /dev/fd/3 --report /dev/stderr 'my ticks.csv'; echo last >&3; } \\
                  3>three 2>>log
                cat three""");
        assertThat(outcome.results()).isEqualTo("first\n" + Outcome.TICKER_TABLE + "last\n");
        assertThat(Files.readString(home.resolve("log")))
                .startsWith("before\n<!DOCTYPE html>")
                .containsSubsequence("</html>", "11 ticks, 1 symbol, 1 match");
    }

    @Test
    void aDescriptorThatIsNotOpenForWritingIsRefused() throws Exception {
        assertThat(shell("echo kept >kept; ! tickgrep --output /dev/fd/3 'my ticks.csv' 3<kept")
                        .messages())
                .contains("not open for writing");
        assertThat(home.resolve("kept")).hasContent("kept");
    }

    private static Path install(String folder) throws IOException {
        Path copy = Files.createDirectories(home.resolve(folder)).resolve("tickgrep");
        return Files.copy(Path.of("target/tickgrep"), copy, StandardCopyOption.COPY_ATTRIBUTES);
    }

    private static void installJava(String folder, String script) throws Exception {
        Files.writeString(Files.createDirectories(home.resolve(folder + "/bin")).resolve("java"), script);
        shell("chmod +x " + folder + "/bin/java");
    }

    private static void assertSpareUsesOneArchive() throws Exception {
        runFromArchive(Main.class, "XDG_CACHE_HOME=~/hasty JAVA_HOME=~/hasty", "'spare tools/tickgrep' --help");
        assertHoldsOneArchive("hasty");
    }

    private static void assertHoldsOneArchive(String cache) {
        assertThat(home.resolve(cache + "/tickgrep").toFile().list())
                .as("the archive, the copy that a path with a space needs, and the size of each")
                .hasSize(4);
    }

    private static void assertSearchUsesAnArchive(String variables) throws Exception {
        Outcome outcome = runFromArchive(CepOperator.class, variables, "tickgrep 'my ticks.csv'");
        assertThat(outcome.results()).isEqualTo(Outcome.TICKER_TABLE);
    }

    private static Outcome runFromArchive(Class<?> archived, String variables, String command) throws Exception {
        Outcome outcome = shell(variables + " JAVA_OPTS=-Xlog:class+load:file=loaded.txt " + command);
        assertThat(Files.readAllLines(home.resolve("loaded.txt")))
                .filteredOn(line -> line.contains(" " + archived.getName() + " source"))
                .singleElement()
                .asString()
                .contains("shared objects file");
        return outcome;
    }

    private static Outcome shell(String script) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("bash", "-c", script).directory(home.toFile());
        shell.environment().keySet().removeAll(List.of("XDG_CACHE_HOME", "JAVA_OPTS"));
        shell.environment().put("HOME", home.toString());
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        shell.environment().merge("PATH", home + "/bin:", (path, bin) -> bin + path);
        return Outcome.ofProcess(shell).succeeded();
    }
}
