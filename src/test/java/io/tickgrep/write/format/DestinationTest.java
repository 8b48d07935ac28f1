package io.tickgrep.write.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class DestinationTest {
    @TempDir
    Path folder;

    private Path older;

    @BeforeEach
    void writeOlderFile() throws IOException {
        older = Files.writeString(folder.resolve("found.csv"), "old");
    }

    /** The remote ones are stand-ins. */
    @ParameterizedTest
    @ValueSource(strings = {"", "file://", "test://", "oss://", "hdfs://"})
    void aFileAppearsWholeOrNotAtAll(String scheme) throws IOException {
        try (PendingFile abandoned = Destination.of(scheme + older).create()) {
            abandoned.stream().write('x');
        }
        assertThat(older).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("found.csv");

        write(scheme + older);
        assertThat(older).hasContent("n");
        assertThat(folder.toFile().list()).containsExactly("found.csv");
    }

    @Test
    void anOlderFileIsMovedAsideOnlyWhereNothingCanReplaceIt() throws IOException {
        write("remote://" + older);
        assertThat(older).hasContent("n");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("found.csv", "found.csv.gap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "test://"})
    void anAttemptGivenUpForLostCannotSpoilTheNext(String scheme) throws IOException {
        Destination destination = Destination.of(scheme + older);
        try (PendingFile lost = destination.create()) {
            destination.removeDrafts();
            assertThat(folder.toFile().list()).containsExactly("found.csv");
            try (PendingFile next = destination.create()) {
                next.stream().write('n');
                lost.stream().write(new byte[5]);
                next.publish();
            }
        }
        assertThat(older).hasContent("n");
    }

    @Test
    void aCheckLeavesNoTrace() {
        Destination.of(older.toString()).check();
        assertThat(older).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("found.csv");
    }

    @Test
    void aPrivateFileStaysPrivateAndALinkStaysALink() throws IOException {
        Files.setPosixFilePermissions(older, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), older);
        write(link.toString());
        assertThat(link).isSymbolicLink();
        assertThat(older).hasContent("n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(older)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFileIsKnownByAnyOfItsNames() throws IOException {
        Destination link = Destination.of(
                Files.createSymbolicLink(folder.resolve("link.csv"), older).toString());
        assertThat(link.isSameAs(folder + "/./found.csv")).isTrue();
        assertThat(link.isSameAs("file://" + older)).isTrue();
        assertThat(link.isSameAs(folder + "/other.csv")).isFalse();
    }

    @Test
    void aBadPathIsRefusedWithTheReason() {
        assertThatThrownBy(() -> write(folder + "/missing/found.csv")).hasMessageContaining("folder does not exist");
        assertThatThrownBy(() -> write(folder.toString())).hasMessageContaining("it is a folder");
    }

    private static void write(String name) throws IOException {
        try (PendingFile file = Destination.of(name).create()) {
            file.stream().write('n');
            file.publish();
        }
    }
}
