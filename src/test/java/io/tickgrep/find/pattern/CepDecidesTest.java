package io.tickgrep.find.pattern;

import static io.tickgrep.find.pattern.Conditions.when;
import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import io.tickgrep.find.series.Turn;
import java.util.List;
import java.util.Map;
import org.apache.flink.cep.pattern.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With no bounds, nothing but the Pattern tells a V from any other turns. */
class CepDecidesTest {
    private static final String PRICES = "5 4 6 6 7 3 3 8 2";

    @ParameterizedTest
    @ValueSource(strings = {"v-shape", "peak"})
    void cepSeesEveryTurn(String name) {
        assertThat(Trial.of(name + " --flats break", PRICES).events())
                .extracting(signal -> ((Turn) ((Signal.Event) signal).event()).direction())
                .containsExactly(0, -1, 1, 0, 1, -1, 0, 1, -1);
    }

    @Test
    void aWeakerPatternFindsOtherMatches() {
        Trial trial = Trial.of("v-shape --flats break", PRICES);
        Scan scan = trial.chosen().scan();
        Scan weaker = new Scan("", List.of(new AnyEnd((VShape) scan.patterns().get(0))), Map.of(), null, false);

        assertThat(trial.prices()).isEqualTo("5 4 6");
        assertThat(new Trial(new ChosenPatterns(weaker, trial.chosen().layout(), List.of()), trial.ticks()).prices())
                .isEqualTo("5 4 6; 7 3 3");
    }

    /** The V, whose last step takes any turn. All before CEP is as it was. */
    private record AnyEnd(VShape shape) implements PricePattern<Turn> {
        @Override
        public Pattern<Turn, ?> pattern() {
            return shape.pattern().or(when((turn, earlier) -> true));
        }

        @Override
        public String name() {
            return shape.name();
        }

        @Override
        public Class<Turn> eventType() {
            return shape.eventType();
        }

        @Override
        public List<Reduction<Turn>> reductions() {
            return shape.reductions();
        }

        @Override
        public int reach() {
            return shape.reach();
        }

        @Override
        public Screening screening() {
            return shape.screening();
        }

        @Override
        public List<Turn> screened(List<Turn> latest, Rejections rejections) {
            return shape.screened(latest, rejections);
        }

        @Override
        public Signal select(Map<String, List<Turn>> steps) {
            return shape.select(steps);
        }
    }
}
