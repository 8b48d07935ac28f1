package io.tickgrep.format1;

import io.tickgrep.data.stored.StateWriter;
import java.io.IOException;

/** Rewrites one symbol's state of format 1 as format 2. It spells that format itself, and uses none of today's steps. */
public final class Migration {
    private Migration() {}

    public static byte[] toFormat2(byte[] stored) throws IOException {
        try {
            StoredObject state = ObjectStream.read(stored);
            return StateWriter.bytesOf(out -> {
                switch (state.type()) {
                    case "io.tickgrep.live.SymbolState" -> OrderState.write(state, out);
                    case "io.tickgrep.scan.Reducing$State" -> SearchState.writeReducing(state, out);
                    case "io.tickgrep.scan.Confirming$State" -> SearchState.writeConfirming(state, out);
                    default -> throw new IllegalArgumentException(state.type() + " is no state");
                }
            });
        } catch (RuntimeException garbled) {
            throw new IOException("the stored state is not as tickgrep 0.2.0 wrote it", garbled);
        }
    }
}
