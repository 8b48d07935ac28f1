package io.tickgrep.run.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.stored.Stored;
import java.io.IOException;
import org.apache.flink.util.InstantiationUtil;
import org.junit.jupiter.api.Test;

class SlotSerializerTest {
    private final SlotSerializer serializer = new SlotSerializer();

    @Test
    void aChangedByteIsNoticed() throws IOException {
        byte[] stored = InstantiationUtil.serializeToByteArray(serializer, new Slot(new byte[] {1, 2, 3}));
        assertThat(InstantiationUtil.deserializeFromByteArray(serializer, stored)
                        .bytes())
                .containsExactly(1, 2, 3);

        stored[5] ^= 1;
        assertThatThrownBy(() -> InstantiationUtil.deserializeFromByteArray(serializer, stored))
                .hasMessageContaining("checksum");
    }

    @Test
    void aLaterFormatIsRefused() {
        assertThatThrownBy(() -> new SlotSerializer.Snapshot().readSnapshot(Stored.FORMAT + 1, null, null))
                .hasMessageContaining("a later tickgrep");
    }
}
