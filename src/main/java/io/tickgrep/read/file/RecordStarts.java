package io.tickgrep.read.file;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;

/**
 * Finds where records start in the middle of a file, where a line break may be inside quotes.
 *
 * <p>Every state that the parser could be in is followed through a window before the place. A wrong guess soon meets
 * a quote that makes no sense, or stays in quotes for longer than a record may be. The window widens until the
 * guesses that are left agree; at the top of the data there is only one.
 */
final class RecordStarts {
    static final long LONGEST_RECORD_BYTES = 4L * TextCells.MAX_CHARACTERS;
    private static final int BLOCK = 1 << 13;

    private final InputFile source;
    private final Dialect dialect;

    private enum State {
        CELL_START,
        UNQUOTED,
        QUOTED,
        AFTER_QUOTE,
        IMPOSSIBLE
    }

    RecordStarts(InputFile source, Dialect dialect) {
        this.source = source;
        this.dialect = dialect;
    }

    /** The start of the record after the one that holds this byte. The two ends of the file stay where they are. */
    long after(long offset) throws IOException {
        if (offset == 0 || offset == source.size()) {
            return offset;
        }
        long top = topOfData();
        if (offset <= top) {
            return top;
        }
        Guess guess = new Guess(stateAt(offset, top));
        try (InputStream bytes = open(offset)) {
            return offset + skipRecord(bytes, guess);
        }
    }

    private long topOfData() throws IOException {
        try (InputStream bytes = open(0)) {
            byte[] mark = ByteOrderMark.UTF_8.getBytes();
            bytes.mark(mark.length);
            long top = Arrays.equals(bytes.readNBytes(mark.length), mark) ? mark.length : 0;
            if (top == 0) {
                bytes.reset();
            }
            // Lines above the data are skipped whatever quotes they hold.
            for (int line = 0; line < dialect.headLines(); line++) {
                top += skipRecord(bytes, new Guess(State.IMPOSSIBLE));
            }
            return top;
        }
    }

    private State stateAt(long offset, long top) throws IOException {
        for (long window = BLOCK; ; window *= 8) {
            long from = Math.max(top, offset - window);
            List<Guess> guesses = new ArrayList<>();
            for (State state : from == top ? new State[] {State.CELL_START} : State.values()) {
                guesses.add(new Guess(state));
            }
            try (InputStream bytes = source.stored(from, offset)) {
                byte[] block = new byte[8 * BLOCK];
                for (int count = bytes.read(block); count >= 0; count = bytes.read(block)) {
                    String text = new String(block, 0, count, StandardCharsets.ISO_8859_1);
                    guesses.forEach(guess -> guess.follow(text));
                    guesses.removeIf(guess -> guess.state == State.IMPOSSIBLE);
                }
            }
            List<State> states =
                    guesses.stream().map(guess -> guess.state).distinct().toList();
            if (states.size() <= 1) {
                // With none left the file is malformed above, and the reader of that part says so.
                return states.isEmpty() ? State.IMPOSSIBLE : states.get(0);
            }
        }
    }

    /**
     * Reads past the next line end that is outside quotes, and returns how far that was. It gives up in a record that
     * is too long, which the reader will refuse.
     */
    private static long skipRecord(InputStream bytes, Guess guess) throws IOException {
        long count = 0;
        for (int next = bytes.read(); next >= 0 && count <= LONGEST_RECORD_BYTES; next = bytes.read()) {
            count++;
            guess.follow((char) next);
            if (guess.state != State.QUOTED && next == '\n') {
                break;
            }
            if (guess.state != State.QUOTED && next == '\r') {
                bytes.mark(1);
                if (bytes.read() == '\n') {
                    return count + 1;
                }
                bytes.reset();
                break;
            }
        }
        return count;
    }

    private InputStream open(long from) throws IOException {
        return new BufferedInputStream(source.stored(from, source.size()));
    }

    /** The CSV parser's state, had it been in a given one at the start of the window. */
    private final class Guess {
        private State state;
        private long quotedBytes;

        Guess(State state) {
            this.state = state;
        }

        void follow(String text) {
            if (text.indexOf('"') >= 0) {
                for (int index = 0; index < text.length() && state != State.IMPOSSIBLE; index++) {
                    follow(text.charAt(index));
                }
            } else {
                // Without quotes, only the first and last characters can change the outcome.
                follow(text.charAt(0));
                quotedBytes += text.length() - 2;
                follow(text.charAt(text.length() - 1));
            }
        }

        void follow(char character) {
            boolean endsCell = character == dialect.separator() || character == '\n' || character == '\r';
            State outside = endsCell ? State.CELL_START : State.UNQUOTED;
            state = switch (state) {
                case CELL_START -> character == '"' ? State.QUOTED : outside;
                case UNQUOTED -> outside;
                case QUOTED -> character == '"' ? State.AFTER_QUOTE : State.QUOTED;
                case AFTER_QUOTE -> character == '"' ? State.QUOTED : endsCell ? State.CELL_START : State.IMPOSSIBLE;
                case IMPOSSIBLE -> State.IMPOSSIBLE;
            };
            quotedBytes = state == State.QUOTED || state == State.AFTER_QUOTE ? quotedBytes + 1 : 0;
            if (quotedBytes > LONGEST_RECORD_BYTES) {
                state = State.IMPOSSIBLE;
            }
        }
    }
}
