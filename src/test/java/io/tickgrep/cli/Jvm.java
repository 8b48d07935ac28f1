package io.tickgrep.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** How the tests start Java. Starting is most of what each of their many processes does. */
final class Jvm {
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    static final Path JAR = Path.of("target/tickgrep.jar").toAbsolutePath();
    static final String NO_OPTIMIZING = "-XX:TieredStopAtLevel=1";

    /** The jars of the tests' class path, which leaves out tickgrep's own classes. */
    static final String LIBRARIES = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar"))
            .collect(Collectors.joining(File.pathSeparator));

    private Jvm() {}

    /** The arguments may start with flags, which outrank these. JarIT and the tests' own process verify the classes. */
    static ProcessBuilder java(Object... arguments) {
        return new ProcessBuilder(Outcome.words(
                JAVA,
                List.of(NO_OPTIMIZING, "-XX:+UseSerialGC", "-XX:MetaspaceSize=128m", "-XX:-UsePerfData"),
                List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"),
                Outcome.words(arguments)));
    }

    /** Flags for a class path with tickgrep and the tests. Only a build that has just made the jar may use that. */
    static List<String> tickgrepsClasses() {
        return Boolean.getBoolean("jar.is.current")
                ? Outcome.words(ClassArchive.JAR.flags(), "-cp", JAR + File.pathSeparator + "target/test-classes")
                : List.of("-cp", System.getProperty("java.class.path"));
    }

    static ProcessBuilder maven(Object... arguments) {
        ProcessBuilder maven =
                new ProcessBuilder(Outcome.words(OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn", List.of(arguments)));
        // Unlike MAVEN_OPTS, this reaches the programs that Maven starts too.
        maven.environment().put("JDK_JAVA_OPTIONS", NO_OPTIMIZING);
        return maven;
    }
}
