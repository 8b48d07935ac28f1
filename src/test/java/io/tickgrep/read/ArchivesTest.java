package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same forty days, as packed by 7z -mm=METHOD, by zip -0 and zip - - into a pipe, and by zstd --long=31. */
class ArchivesTest {
    private static final Path ARCHIVES = Path.of("src/test/resources/io/tickgrep/read/archives");

    @ParameterizedTest
    @ValueSource(
            strings = {"deflate64.zip", "bzip2.zip", "streamed-stored.zip", "streamed-zip64.zip", "long-window.zst"})
    void aValidArchiveIsRead(String name) {
        assertThat(Reading.ticks(ARCHIVES.resolve(name)).rows())
                .hasSize(40)
                .last()
                .asString()
                .contains("|2024-02-09|104");
    }

    @Test
    void anUnknownMethodIsNotCalledDamage() {
        assertThatThrownBy(() -> Reading.ticks(ARCHIVES.resolve("lzma.zip"))).hasMessageContaining("by a method");
    }

    @Test
    void aChangedPriceFailsTheChecksum(@TempDir Path folder) throws IOException {
        String whole = Files.readString(ARCHIVES.resolve("streamed-stored.zip"), StandardCharsets.ISO_8859_1);
        Path changed =
                Files.writeString(folder.resolve("a.zip"), whole.replace(",104", ",904"), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Reading.ticks(changed)).hasMessageContaining("damaged");
    }
}
