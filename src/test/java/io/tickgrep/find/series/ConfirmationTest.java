package io.tickgrep.find.series;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.ChartLine;
import io.tickgrep.Direction;
import io.tickgrep.Tick;
import io.tickgrep.find.pattern.Trial;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfirmationTest {
    private static final List<Tick> TICKS = Trial.ticks("1 ".repeat(11) + "9 " + "1 ".repeat(18) + "9");

    /** A long shape ends on the same low as a short one that was confirmed long ago. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anotherPatternChangesNoMatch(boolean withAnother) {
        Confirmation shapes = new Confirmation();
        List<Long> starts = new ArrayList<>();
        for (Tick tick : TICKS) {
            if (tick.position() == 11) {
                shapes.add(setup("w", 8, 10));
            } else if (tick.position() == 25 && withAnother) {
                shapes.add(setup("other", 20, 24));
            } else if (tick.position() == 28) {
                shapes.add(setup("w", 0, 10));
            }
            shapes.add(tick, breakout -> {
                if (breakout.setup().pattern().equals("w")) {
                    starts.add(breakout.setup().points().get(0).position());
                }
            });
        }
        assertThat(starts).containsExactly(8L, 0L);
    }

    private static Setup setup(String pattern, int first, int last) {
        ChartLine level = new ChartLine("level", TICKS.get(first), TICKS.get(first));
        return new Setup(
                pattern,
                List.of("first", "last"),
                List.of(TICKS.get(first), TICKS.get(last)),
                List.of(level),
                List.of(new Setup.Exit(Direction.BULLISH, level, level, BigDecimal.ONE)),
                99);
    }
}
