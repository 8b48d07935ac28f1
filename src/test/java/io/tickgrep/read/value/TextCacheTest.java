package io.tickgrep.read.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextCacheTest {
    private final TextCache cache = new TextCache();

    @Test
    void staysRightAsItGrowsAndOnceItIsFull() {
        String first = get("S0");

        assertThat(IntStream.range(0, 200_000).mapToObj(number -> "S" + number))
                .allMatch(text -> get(text).equals(text));
        assertThat(get("S0")).isSameAs(first);
    }

    @Test
    void tellsApartTextsThatHashAlike() {
        assertThat(List.of("B\0", "A\u0081", "\0", "\0\0", "ABCDEFGHIJKL", "ABCDEFGHIJJ\u00cd"))
                .allMatch(text -> get(text).equals(text));
    }

    @Test
    void aRunOfOneTextEndsAtAnyOther() {
        Random random = new Random(1);
        for (int run = 0; run < 5000; run++) {
            String text = "S" + random.nextInt(1 + run / 10);
            for (int row = random.nextInt(5); row >= 0; row--) {
                assertThat(get(text)).isEqualTo(text);
            }
        }
    }

    private String get(String text) {
        return cache.get(("<" + text + ">").toCharArray(), 1, text.length() + 1);
    }
}
