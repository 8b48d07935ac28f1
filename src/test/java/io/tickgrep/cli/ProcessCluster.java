package io.tickgrep.cli;

import io.tickgrep.system.StandInPlugin;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;

/**
 * JobManagers and TaskManagers as processes on loopback, from Maven's class path but without tickgrep's own classes. Each
 * TaskManager has two slots, and all have the stand-in file system as a plugin.
 */
final class ProcessCluster implements AutoCloseable {
    static final String JOB_MANAGER = "jobmanager";

    /** Below the ports that the system hands out, so that no other process is given one before its server starts. */
    private static final AtomicInteger NEXT_PORT = new AtomicInteger(new Random().nextInt(10_000, 30_000));

    private final Path folder;
    private final String plugins;
    private final RestApi rest;
    private final Map<String, Process> processes = new HashMap<>();

    /** Starts nothing yet. */
    ProcessCluster(Path folder, String moreSettings) throws IOException {
        this.folder = folder;
        plugins = StandInPlugin.installIn(folder);
        int restPort = freePort();
        rest = new RestApi(restPort);
        List<String> settings = new ArrayList<>();
        onLoopback().toMap().forEach((key, value) -> settings.add(key + ": " + value));
        settings.add("""
                jobmanager.rpc.port: %d
                rest.port: %d
                io.tmp.dirs: %3$s
                web.tmpdir: %3$s
                parallelism.default: 2
                heartbeat.interval: 500ms
                heartbeat.timeout: 20s
                web.refresh-interval: 50ms
                task.cancellation.timeout: 20s
                taskmanager.numberOfTaskSlots: 2
                taskmanager.cpu.cores: 1
                taskmanager.memory.framework.heap.size: 128m
                taskmanager.memory.framework.off-heap.size: 128m
                taskmanager.memory.task.heap.size: 128m
                taskmanager.memory.task.off-heap.size: 0m
                taskmanager.memory.network.min: 128m
                taskmanager.memory.network.max: 128m
                taskmanager.memory.managed.size: 128m
                taskmanager.memory.jvm-metaspace.size: 256m
                taskmanager.memory.jvm-overhead.min: 192m
                taskmanager.memory.jvm-overhead.max: 192m
                """.formatted(freePort(), restPort, folder));
        settings.add(moreSettings);
        Files.write(folder.resolve("config.yaml"), settings);
    }

    static Configuration onLoopback() {
        Configuration configuration = new Configuration();
        Stream.of(
                        "jobmanager.rpc.address",
                        "jobmanager.bind-host",
                        "taskmanager.host",
                        "taskmanager.bind-host",
                        "rest.address",
                        "rest.bind-address")
                .forEach(key -> configuration.setString(key, "127.0.0.1"));
        return configuration;
    }

    RestApi rest() {
        return rest;
    }

    void startSession() throws IOException {
        launch(JOB_MANAGER, "org.apache.flink.runtime.entrypoint.StandaloneSessionClusterEntrypoint");
    }

    /** What {@code standalone-job.sh} runs. */
    void startApplication(Object... arguments) throws IOException {
        launch(
                JOB_MANAGER,
                "org.apache.flink.container.entrypoint.StandaloneApplicationClusterEntryPoint",
                "-Duser.artifacts.base-dir=" + folder,
                "--jars=" + Jvm.JAR.toUri(),
                List.of(arguments));
    }

    void addTaskManager() throws IOException {
        String name = "taskmanager" + processes.size();
        launch(name, "org.apache.flink.runtime.taskexecutor.TaskManagerRunner", "-Dtaskmanager.resource-id=" + name);
    }

    /** What {@code bin/flink} runs. */
    ProcessBuilder flink(Object... arguments) {
        return java(
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=off",
                "org.apache.flink.client.cli.CliFrontend",
                Outcome.words(arguments));
    }

    void kill(String name) throws InterruptedException {
        processes.get(name).destroyForcibly().waitFor();
    }

    /** The names of the processes that have not ended. */
    List<String> alive() {
        return processes.keySet().stream()
                .filter(name -> processes.get(name).isAlive())
                .sorted()
                .toList();
    }

    @Override
    public void close() {
        processes.values().forEach(process -> process.destroyForcibly().onExit().join());
    }

    private void launch(String name, String main, Object... arguments) throws IOException {
        processes.put(
                name,
                java(main, "--configDir", folder, Outcome.words(arguments))
                        .redirectErrorStream(true)
                        .redirectOutput(folder.resolve(name + ".log").toFile())
                        .start());
    }

    private ProcessBuilder java(Object... command) {
        List<String> flags = List.of(
                "-Xmx256m",
                "-XX:MaxDirectMemorySize=256m",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.base/java.util=ALL-UNNAMED");
        ProcessBuilder java =
                Jvm.java(flags, ClassArchive.LIBRARIES.flags(), "-cp", Jvm.LIBRARIES, Outcome.words(command));
        java.environment().put("FLINK_CONF_DIR", folder.toString());
        java.environment().put("FLINK_PLUGINS_DIR", plugins);
        return java;
    }

    static int freePort() throws IOException {
        while (true) {
            try (ServerSocket socket =
                    new ServerSocket(NEXT_PORT.getAndIncrement(), 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (BindException taken) {
                continue;
            }
        }
    }
}
