package io.tickgrep.read.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextCacheTest {
    private final TextCache cache = new TextCache();

    @Test
    void staysRightAsItGrowsAndOnceItIsFull() {
        String first = get("S0");
        assertThat(IntStream.range(0, 60_000).mapToObj(number -> "S" + number))
                .allMatch(text -> get(text).equals(text));
        assertThat(get("S0")).isSameAs(first);

        assertThat(IntStream.range(0, 200_000).mapToObj(number -> "S" + number))
                .allMatch(text -> get(text).equals(text));
    }

    @Test
    void tellsApartTextsThatHashAlike() {
        assertThat(List.of("B\0", "A\u0081", "\0", "\0\0", "ABCDEFGHIJKL", "ABCDEFGHIJJ\u00cd"))
                .allMatch(text -> get(text).equals(text));
    }

    @Test
    void knowsAShortTextByItsCodeOnceItHasMetIt() {
        long code = TextCache.nextCode(TextCache.nextCode(TextCache.FIRST_CODE, 'G'), 'E');

        assertThat(cache.known(code)).isNull();
        assertThat(get("GE")).isSameAs(cache.known(code));
        assertThat(cache.known(0)).isNull();
    }

    private String get(String text) {
        return cache.get(("<" + text + ">").toCharArray(), 1, text.length() + 1);
    }
}
