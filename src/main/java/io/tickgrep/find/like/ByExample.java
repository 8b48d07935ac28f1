package io.tickgrep.find.like;

import io.tickgrep.Direction;
import io.tickgrep.Likeness;
import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.find.pattern.Detector;
import io.tickgrep.find.series.Rejections;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.flink.util.Preconditions;
import org.jspecify.annotations.Nullable;

/** Finds the stretches that look like an example: all above a bound, or else the candidates for the {@link MostSimilar}. */
@SuppressWarnings("serial") // The lists are the JDK's own, which are serializable.
public final class ByExample implements Detector {
    public static final String NAME = "like";

    private static final long serialVersionUID = 1;
    private static final List<String> POINTS = List.of("start", "end");

    /** Results have six places, and a bound that is copied from one finds it. */
    private static final double HALF_A_PLACE = 0.5e-6;

    private static final Comparator<Match> BEST_FIRST =
            Comparator.comparingDouble(ByExample::similarity).reversed();

    private final List<Example> examples;
    private final List<Correlation.Weights> weights;
    private final Wanted wanted;
    private final int longest;

    /** Which stretches are matches. */
    sealed interface Wanted extends Serializable {}

    /** Those that are at least so similar. */
    record AtLeast(double similarity) implements Wanted {}

    /** So many of the most similar, which only the end of the whole input tells. */
    record Best(int count) implements Wanted {}

    /** There is an example for each length. */
    ByExample(List<Example> examples, Wanted wanted) {
        this.examples = List.copyOf(examples);
        this.wanted = wanted;
        weights = examples.stream()
                .map(example -> new Correlation.Weights(example.points()))
                .toList();
        longest = examples.stream().mapToInt(Example::length).max().orElse(0);
    }

    static double similarity(Match match) {
        return Objects.requireNonNull(match.likeness()).similarity();
    }

    @Override
    public String name() {
        return NAME;
    }

    /** What picks among its candidates; nothing where it has a bound. */
    public Optional<MostSimilar> newPicker() {
        return wanted instanceof Best best ? Optional.of(new MostSimilar(best.count, longest)) : Optional.empty();
    }

    /** The fewest ticks in which a match can be found and known. */
    public int fewestTicks() {
        return examples.stream()
                .mapToInt(each -> each.length() + Peaks.delay(each.length()))
                .min()
                .orElse(0);
    }

    @Override
    public Watch start(Rejections rejections) {
        Preconditions.checkState(!examples.isEmpty(), "the example has not been read");
        return new Windows(rejections);
    }

    /** A checkpoint holds the latest ticks, and the sums are made again from them. */
    private final class Windows implements Watch {
        private final Rejections rejections;
        private final List<Tick> ticks = new ArrayList<>();
        private final Spacing spacing = new Spacing(longest);
        private final List<Match> decided = new ArrayList<>(0);

        /** Each is made when its first window is full, so a short series costs little. */
        private final @Nullable Peaks[] peaks = new Peaks[examples.size()];

        Windows(Rejections rejections) {
            this.rejections = rejections;
        }

        @Override
        public void add(Tick tick, Consumer<Match> matches) {
            if (ticks.size() > Peaks.reach(longest) + longest / 2) {
                ticks.subList(0, ticks.size() - Peaks.reach(longest)).clear();
            }
            ticks.add(tick);
            double step = stepTo(ticks.size() - 1);
            for (int size = 0; size < peaks.length; size++) {
                Peaks ofSize = peaks[size];
                if (ofSize == null) {
                    catchUp(size);
                } else {
                    consider(size, ofSize.add(tick, step), tick);
                }
            }
            give(matches, peaks.length);
        }

        @Override
        public void finish(Tick last, Consumer<Match> matches) {
            for (int size = 0; size < peaks.length; size++) {
                Peaks ofSize = peaks[size];
                consider(size, ofSize == null ? null : ofSize.latest(last), last);
            }
            give(matches, 1);
        }

        private double stepTo(int index) {
            return index == 0
                    ? 0
                    : Correlation.step(
                            ticks.get(index - 1).close(), ticks.get(index).close());
        }

        private void catchUp(int size) {
            if (ticks.size() >= examples.get(size).length()) {
                Peaks ofSize = new Peaks(
                        examples.get(size), weights.get(size), ticks.get(0).position());
                for (int index = 0; index < ticks.size(); index++) {
                    ofSize.add(ticks.get(index), stepTo(index));
                }
                peaks[size] = ofSize;
            }
        }

        private void consider(int size, @Nullable Likeness likeness, Tick known) {
            if (likeness == null) {
                return;
            }
            Example example = examples.get(size);
            int last = ticks.size() - 1 - (likeness.forming() ? 0 : Peaks.delay(example.length()));
            Tick start = ticks.get(last + 1 - example.length());
            Tick end = ticks.get(last);
            Example.Origin origin = example.origin();
            if (origin != null && origin.sharesTicksWith(start, end)) {
                rejections.add("being the example itself");
            } else if (wanted instanceof AtLeast least && likeness.similarity() < least.similarity - HALF_A_PLACE) {
                rejections.add("--min-similarity");
            } else {
                decided.add(new Match(NAME, Direction.NONE, POINTS, List.of(start, end), example.length(), known, null)
                        .withLikeness(likeness));
            }
        }

        private void give(Consumer<Match> matches, int most) {
            if (decided.isEmpty()) {
                return;
            }
            decided.sort(BEST_FIRST);
            for (Match match : decided.subList(0, Math.min(most, decided.size()))) {
                // With no bound it is not yet known which are matches, and so which may keep others out.
                if (wanted instanceof Best || spacing.admit(match)) {
                    matches.accept(match);
                } else {
                    rejections.add("an overlap with an earlier match");
                }
            }
            decided.clear();
        }

        @Override
        public void write(StateWriter out) {
            out.list(ticks.subList(Math.max(0, ticks.size() - Peaks.reach(longest)), ticks.size()), out::tick);
            spacing.write(out);
        }

        @Override
        public void read(StateReader in) {
            ticks.addAll(in.list(in::tick));
            spacing.read(in);
            for (int size = 0; size < peaks.length; size++) {
                catchUp(size);
            }
        }
    }
}
