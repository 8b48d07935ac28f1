package io.tickgrep.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** A live run on a thread of this process. Its last argument is its feed: standard input, or a file. */
final class ThreadProcess extends Process {
    private final Pipe input = Pipe.open();
    private final String feed;
    private final CompletableFuture<Integer> exitCode;

    ThreadProcess(List<String> words, Path results, Path messages) throws IOException {
        feed = words.get(words.size() - 1);
        exitCode = CompletableFuture.supplyAsync(
                () -> Uncheck.get(() -> run(words, results, messages)), run -> new Thread(run, "tickgrep").start());
    }

    private int run(List<String> words, Path results, Path messages) throws IOException {
        InputStream real = System.in;
        try (InputStream piped = Channels.newInputStream(input.source());
                OutputStream out = new FileOutputStream(results.toFile());
                PrintStream err = new PrintStream(messages.toFile(), StandardCharsets.UTF_8)) {
            System.setIn(feed.equals("-") ? piped : real);
            return Main.run(new Terminal(out, err, false), Caller.USER, words.toArray(String[]::new));
        } finally {
            System.setIn(real);
        }
    }

    /** A run on a file fails when the file is moved away. As with a kill, it takes no last checkpoint. */
    @Override
    public void destroy() {
        IOUtils.closeQuietly(input.sink());
        if (!feed.equals("-")) {
            Path away = Uncheck.get(() -> Files.move(Path.of(feed), Path.of(feed + ".away")));
            waitFor();
            Uncheck.run(() -> Files.move(away, Path.of(feed)));
        }
    }

    @Override
    public int waitFor() {
        return exitCode.orTimeout(LiveRun.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    @Override
    public int exitValue() {
        if (!exitCode.isDone()) {
            throw new IllegalThreadStateException("the run has not ended");
        }
        return exitCode.join();
    }

    @Override
    public OutputStream getOutputStream() {
        return Channels.newOutputStream(input.sink());
    }

    @Override
    public InputStream getInputStream() {
        return InputStream.nullInputStream();
    }

    @Override
    public InputStream getErrorStream() {
        return InputStream.nullInputStream();
    }
}
