package io.tickgrep.system;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.IOException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.flink.configuration.ConfigConstants;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.GlobalConfiguration;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.fs.UnsupportedFileSystemSchemeException;
import org.apache.flink.core.plugin.PluginUtils;

/** Flink's file system plugins, which serve the URIs of files. */
public final class Plugins {
    private Plugins() {}

    /** For a process that Flink did not start. One that it did has its plugins, and must keep them. */
    public static void load() {
        // Flink's default is ./plugins, which would run the code of whatever folder the user is in.
        boolean named = System.getenv(ConfigConstants.ENV_FLINK_PLUGINS_DIR) != null;
        try {
            Configuration settings = GlobalConfiguration.loadConfiguration();
            FileSystem.initialize(settings, named ? PluginUtils.createPluginManagerFromRootFolder(settings) : null);
        } catch (RuntimeException failure) {
            throw new Refusal(
                    "cannot load what FLINK_PLUGINS_DIR and FLINK_CONF_DIR name: "
                            + SafeText.escape(String.valueOf(
                                    ExceptionUtils.getRootCause(failure).getMessage())),
                    failure);
        }
    }

    public static FileSystem fileSystem(Path uri) throws IOException {
        try {
            return uri.getFileSystem();
        } catch (UnsupportedFileSystemSchemeException missing) {
            throw new IOException(
                    "no Flink plugin for " + uri.toUri().getScheme() + ": is installed. Put its jar in a folder of"
                            + " its own, such as plugins/s3/, and set FLINK_PLUGINS_DIR to the folder above that",
                    missing);
        }
    }
}
