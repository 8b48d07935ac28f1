package io.tickgrep.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** How the tests start Java. They do so some hundreds of times, and starting is most of what each process does. */
final class Jvm {
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    static final List<String> SHORT_RUN =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:MetaspaceSize=128m", "-XX:-UsePerfData");

    /** The jars of the tests' class path, which leaves out tickgrep's own classes. */
    static final String LIBRARIES = classPath(true);

    /** The libraries come first, as a class archive fits only a class path that starts as its own does. */
    static final String EVERYTHING = LIBRARIES + File.pathSeparator + classPath(false);

    private Jvm() {}

    private static String classPath(boolean ofJars) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar") == ofJars)
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** The arguments may start with flags, which outrank these. Classes are verified in the tests' own process. */
    static ProcessBuilder on(String classPath, Object... arguments) {
        return new ProcessBuilder(Outcome.words(
                JAVA,
                SHORT_RUN,
                List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"),
                List.of("-XX:SharedArchiveFile=" + ClassArchive.path(), "-Xlog:cds*=off", "-cp", classPath),
                Outcome.words(arguments)));
    }

    static ProcessBuilder maven(Object... arguments) {
        ProcessBuilder maven =
                new ProcessBuilder(Outcome.words(OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn", List.of(arguments)));
        // Unlike MAVEN_OPTS, this reaches the programs that Maven starts too.
        maven.environment().put("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
        return maven;
    }
}
