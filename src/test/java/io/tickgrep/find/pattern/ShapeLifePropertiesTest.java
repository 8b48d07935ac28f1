package io.tickgrep.find.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.Direction;
import io.tickgrep.Match;
import io.tickgrep.ShapeEvent;
import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Events and forming shapes on random walks, against slow and plain ways to the same answers. */
class ShapeLifePropertiesTest {
    private static final String ONE_WAY =
            "double-bottom,triple-bottom,inverse-head-and-shoulders,bull-flag,bull-pennant,cup-and-handle";

    @Property(seed = "1", tries = 4)
    void aCutInputGivesTheEventsUpToItAndListsWhatTheyLeftForming(@ForAll("walks") List<Tick> ticks) {
        List<Match> events = Trial.of("shapes --events", ticks).matches();
        assertThat(events).hasSizeGreaterThan(10);
        for (int index = 0; index < events.size(); index += events.size() / 10) {
            long last = position(events.get(index));
            List<Tick> cut = ticks.subList(0, (int) last + 1);
            List<Match> before =
                    events.stream().filter(event -> position(event) <= last).toList();
            assertThat(Trial.of("shapes --events", cut).matches()).isEqualTo(before);
            assertThat(Trial.of("shapes --forming", cut).matches().stream()
                            .filter(Match::isForming)
                            .map(ShapeLifePropertiesTest::name))
                    .containsExactlyInAnyOrderElementsOf(leftForming(before));
        }
    }

    /** It also checks that each shape begins before it ends, and never begins twice. */
    private static Set<String> leftForming(List<Match> events) {
        Set<String> forming = new HashSet<>();
        for (Match match : events) {
            switch (match.event().kind()) {
                case FORMING -> assertThat(forming.add(name(match))).isTrue();
                case CANCELLED, LAPSED ->
                    assertThat(forming.remove(name(match))).isTrue();
                case CONFIRMED -> forming.remove(name(match));
                default -> assertThat(match.isForming()).isFalse();
            }
        }
        return forming;
    }

    @Property(seed = "2", tries = 10)
    void eachMatchIsConfirmedAndThenEndsAtTheFirstLevelThatItTouches(@ForAll("walks") List<Tick> ticks) {
        List<String> expected = new ArrayList<>();
        for (Match match : Trial.of("shapes", ticks).matches()) {
            expected.add("confirmed " + match.decidedBy().position() + " " + name(match) + match.breakout());
            boolean isBullish = match.direction() == Direction.BULLISH;
            BigDecimal upper =
                    isBullish ? match.breakout().target() : match.breakout().stop();
            BigDecimal lower =
                    isBullish ? match.breakout().stop() : match.breakout().target();
            for (Tick tick : ticks.subList((int) match.decidedBy().position() + 1, ticks.size())) {
                boolean isOver = tick.high().exact().compareTo(upper) >= 0;
                boolean isUnder = tick.low().exact().compareTo(lower) <= 0;
                if (isOver || isUnder) {
                    String end = (isBullish ? isUnder : isOver) ? "stop " : "target ";
                    expected.add(end + tick.position() + " " + name(match) + match.breakout());
                    break;
                }
            }
        }
        assertThat(Trial.of("shapes --events", ticks).matches().stream()
                        .filter(match -> !match.isForming())
                        .map(match ->
                                match.event().kind() + " " + position(match) + " " + name(match) + match.breakout()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    /** A shape is there if a leap on the next tick would confirm it. With swings of 2, a bounce is 0.50. */
    @Property(seed = "3", tries = 3)
    void whatALeapWouldConfirmIsFormingOnceItHasBounced(@ForAll long seed) {
        Random random = new Random(seed);
        assertThat(Stream.of(ONE_WAY.split(","))
                        .mapToInt(shape -> checkEachCut(
                                shape + " --swing 2", Sketches.planted(shape, 1.5, 0.3, random.nextBoolean(), random)))
                        .sum())
                .isGreaterThan(10);
    }

    /** Returns how many shapes were due to be forming. */
    private static int checkEachCut(String command, List<Tick> ticks) {
        List<Match> events = Trial.of(command + " --events", ticks).matches();
        int bounced = 0;
        for (int size = Sketches.LEAD_IN; size < ticks.size(); size++) {
            List<Tick> cut = ticks.subList(0, size);
            for (Match match : confirmedByALeap(command, cut)) {
                Tick low = match.points().get(match.points().size() - 1);
                if (cut.subList((int) low.position(), size).stream()
                        .anyMatch(tick -> tick.price().subtract(low.price()).compareTo(new BigDecimal("0.50")) >= 0)) {
                    bounced++;
                    assertThat(leftForming(events.stream()
                                    .filter(event -> position(event) < cut.size())
                                    .toList()))
                            .anyMatch(name -> name.startsWith(match.pattern() + " "));
                }
            }
        }
        return bounced;
    }

    @Property(seed = "4", tries = 6)
    void aLeapConfirmsAShapeThatHasJustBegunToForm(@ForAll("walks") List<Tick> ticks) {
        String command = ONE_WAY + " --swing 0.20";
        assertThat(Trial.of(command + " --events", ticks).matches())
                .filteredOn(match -> match.event().kind() == ShapeEvent.Kind.FORMING)
                .isNotEmpty()
                .allSatisfy(match -> assertThat(confirmedByALeap(command, ticks.subList(0, (int) position(match) + 1)))
                        .extracting(Match::pattern)
                        .contains(match.pattern()));
    }

    private static List<Match> confirmedByALeap(String command, List<Tick> ticks) {
        List<Tick> more = new ArrayList<>(ticks);
        more.add(Tick.of("ACME", Instant.ofEpochSecond(ticks.size()), BigDecimal.valueOf(150)));
        return Trial.of(command, more).matches().stream()
                .filter(match -> match.decidedBy().position() == ticks.size())
                .toList();
    }

    @Property(seed = "5", tries = 6)
    void aBreakoutThatWasFormingIsCrossedInItsOwnBar(@ForAll("walks") List<Tick> ticks) {
        List<Match> events = Trial.of("shapes --bars 2s --events", ticks).matches();
        Map<String, Match> forming = new HashMap<>();
        Set<String> crossed = new HashSet<>();
        for (Match match : events) {
            switch (match.event().kind()) {
                case FORMING -> forming.put(name(match), match);
                case CROSSED -> {
                    assertThat(forming).containsKey(name(match));
                    assertThat(crossed.add(name(match) + " in " + position(match)))
                            .isTrue();
                }
                case CONFIRMED -> {
                    Match before = forming.remove(name(match));
                    if (before != null && before.points().equals(match.points())) {
                        assertThat(crossed).contains(name(match) + " in " + position(match));
                    }
                }
                case CANCELLED, LAPSED -> forming.remove(name(match));
                default -> assertThat(match.isForming()).isFalse();
            }
        }
        assertThat(crossed).isNotEmpty();
    }

    @Property(seed = "6", tries = 3)
    void neitherARestoreAtEveryTickNorTheScreenChangesAnEvent(@ForAll("walks") List<Tick> ticks) {
        for (String command : List.of("shapes,dip --events", "shapes --bars 2s --events")) {
            Trial trial = Trial.of(command, ticks);
            assertThat(trial.matches())
                    .isNotEmpty()
                    .isEqualTo(trial.matchesAcrossRestores())
                    .isEqualTo(trial.unscreenedMatches());
        }
    }

    private static long position(Match match) {
        return match.event().tick().position();
    }

    private static String name(Match match) {
        return match.pattern() + " " + match.direction() + " " + match.start().position();
    }

    @Provide
    Arbitrary<List<Tick>> walks() {
        return new ChartShapePropertiesTest().walks();
    }
}
