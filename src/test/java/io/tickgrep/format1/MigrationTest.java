package io.tickgrep.format1;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.Decimal;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;

/** The stored checkpoints of {@code StoredCheckpointIT} show that real state is carried over. */
class MigrationTest {
    private static boolean wasMade;

    private static final class Stranger implements Serializable {
        private static final long serialVersionUID = 1;

        private void readObject(ObjectInputStream in) {
            wasMade = true;
        }
    }

    @Test
    void aClassThatWasNeverStoredIsRefusedAndNotMade() {
        byte[] stored = SerializationUtils.serialize(new ArrayList<>(List.of(new Stranger())));

        assertThatThrownBy(() -> Migration.toFormat2(stored))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("MigrationTest$Stranger, which tickgrep never stored");
        assertThat(wasMade).isFalse();
    }

    @Test
    void aFieldThatIsMissingIsAnErrorAndNoZero() throws IOException {
        StoredObject number = ObjectStream.read(SerializationUtils.serialize(new Decimal(15, (byte) 1)));

        assertThat(number.number("digits")).isEqualTo(15);
        assertThatThrownBy(() -> number.number("renamed")).hasMessageContaining("renamed");
    }
}
