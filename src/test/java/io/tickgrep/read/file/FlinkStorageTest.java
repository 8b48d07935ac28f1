package io.tickgrep.read.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlinkStorageTest {
    @Test
    void findsListsAndReadsRangesThroughAFlinkFileSystem(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.csv"), "0123456789");
        String uri = "file:" + folder;
        Storage storage = Storage.of(uri);

        assertThat(storage).isInstanceOf(FlinkStorage.class);
        assertThat(storage.find(uri + "/b.csv")).isEmpty();
        assertThat(storage.find(uri).orElseThrow().kind()).isEqualTo(Storage.Kind.FOLDER);
        assertThat(storage.list(uri))
                .containsExactly(new Storage.Entry("a.csv", uri + "/a.csv", Storage.Kind.FILE, 10));
        try (InputStream bytes =
                InputFile.file("a.csv", "a.csv", uri + "/a.csv", 10).stored(3, 7)) {
            assertThat(new String(bytes.readAllBytes(), UTF_8)).isEqualTo("3456");
        }
    }
}
