package io.tickgrep.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** {@link StandInFileSystem} as a Flink plugin. */
public final class StandInPlugin {
    private StandInPlugin() {}

    /** Returns the value for FLINK_PLUGINS_DIR. */
    public static String installIn(Path folder) throws IOException {
        Path jar = Files.createDirectories(folder.resolve("plugins/remote")).resolve("remote.jar");
        String classes = StandInPlugin.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        String[] arguments = {
            "cf", jar.toString(), "-C", classes, "io/tickgrep/system", "-C", "src/test/resources", "META-INF"
        };
        ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments);
        return folder.resolve("plugins").toString();
    }
}
