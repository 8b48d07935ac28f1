package io.tickgrep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The root package is left out. Its names are released, and it holds both values and the ways in. */
class LayersTest {
    private static final Path SOURCE = Path.of("src/main/java/io/tickgrep");

    /** Each may import only those before it. */
    private static final List<String> LAYERS =
            List.of("fault", "system", "data", "wire", "sql", "clean", "read", "find", "study", "write", "run", "cli");

    private static final Pattern IMPORT =
            Pattern.compile("(?m)^import (?:static )?io\\.tickgrep\\.([a-z0-9.]+)\\.[A-Z]");

    @Test
    void importsGoOneWay() throws IOException {
        Map<String, Set<String>> imports = imports();

        assertThat(imports.remove("")).noneMatch(imported -> imported.startsWith("cli"));
        imports.forEach((name, imported) -> {
            assertThat(imported).as(name).allMatch(other -> layer(other) >= 0 && layer(other) <= layer(name));
            assertThat(reachedFrom(name, imports, new HashSet<>()))
                    .as("a cycle")
                    .doesNotContain(name);
        });
    }

    private static int layer(String name) {
        return LAYERS.indexOf(name.split("\\.")[0]);
    }

    private static Set<String> reachedFrom(String name, Map<String, Set<String>> imports, Set<String> reached) {
        for (String other : imports.getOrDefault(name, Set.of())) {
            if (reached.add(other)) {
                reachedFrom(other, imports, reached);
            }
        }
        return reached;
    }

    private static Map<String, Set<String>> imports() throws IOException {
        Map<String, Set<String>> imports = new TreeMap<>();
        try (Stream<Path> files = Files.walk(SOURCE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = SOURCE.relativize(file.getParent()).toString().replace(File.separatorChar, '.');
                IMPORT.matcher(Files.readString(file))
                        .results()
                        .map(found -> found.group(1))
                        .filter(other -> !other.equals(name))
                        .forEach(imports.computeIfAbsent(name, first -> new TreeSet<>())::add);
            }
        }
        return imports;
    }
}
