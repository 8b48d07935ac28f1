package io.tickgrep.cli;

import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.read.FeedPlan;
import io.tickgrep.read.Inputs;
import io.tickgrep.run.pattern.PatternFinder;
import io.tickgrep.run.query.QueryFinder;
import io.tickgrep.run.search.Finder;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.study.Study;
import io.tickgrep.write.format.Format;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a live run looks for, checked as far as it can be before the feed's first lines are there. */
interface FeedQuestion {
    /**
     * The search of one feed.
     *
     * @param remarks what to say as it starts
     * @param resultNoun what the summary calls a row of the result
     */
    record Answer(Finder finder, List<String> remarks, String resultNoun) {}

    static FeedQuestion of(Arguments arguments, Format format) {
        Options options = arguments.options();
        return (options.sqlFile != null || options.query != null)
                        && Question.of(arguments) instanceof QueryQuestion query
                ? new OfQuery(query)
                : new OfPatterns(PatternQuestion.patterns(arguments, format));
    }

    String title();

    @Nullable
    BarSize bars();

    /** Those of the result, where they do not hang on the feed's. */
    default Optional<List<String>> columns() {
        return Optional.empty();
    }

    /** Puts what it looks for among the options that a resumed run must share. */
    void identify(Map<String, String> options);

    /** The last of the inputs is the feed's first lines. */
    FeedPlan plan(Inputs inputs);

    /** Refuses first lines that cannot be planned by. Unless that is a {@link BadUsage}, the run waits for more. */
    default void tryOn(Inputs head) {
        plan(head);
    }

    Answer about(Inputs inputs, FeedPlan plan, String fullTitle);

    /** Named patterns. */
    record OfPatterns(ChosenPatterns chosen) implements FeedQuestion {
        @Override
        public String title() {
            return chosen.scan().title();
        }

        @Override
        public @Nullable BarSize bars() {
            return chosen.scan().bars();
        }

        @Override
        public Optional<List<String>> columns() {
            return Optional.of(
                    chosen.layout().columnsWith(chosen.scan().choice().shownColumns()));
        }

        @Override
        public void identify(Map<String, String> options) {
            options.put("--pattern", StringUtils.substringBefore(title(), " --"));
        }

        @Override
        public FeedPlan plan(Inputs inputs) {
            return inputs.planFeed(chosen.scan().parts());
        }

        @Override
        public Answer about(Inputs inputs, FeedPlan plan, String fullTitle) {
            return new Answer(
                    PatternFinder.of(chosen, plan.history(), Study.NONE).onFeed(fullTitle),
                    chosen.remarks(),
                    chosen.scan().events() ? "event" : "match");
        }
    }

    /** A query. */
    record OfQuery(QueryQuestion question) implements FeedQuestion {
        @Override
        public String title() {
            return "MATCH_RECOGNIZE";
        }

        @Override
        public @Nullable BarSize bars() {
            return question.rows() == null ? null : question.rows().bars();
        }

        /** By its text, wherever that is kept. */
        @Override
        public void identify(Map<String, String> options) {
            options.keySet().removeAll(List.of("--sql", "--query"));
            byte[] text = QueryText.of(question.text(), "").text().strip().getBytes(StandardCharsets.UTF_8);
            options.put(
                    "the checksum of the query", UUID.nameUUIDFromBytes(text).toString());
        }

        @Override
        public FeedPlan plan(Inputs inputs) {
            return finder(inputs).planFeed(inputs);
        }

        @Override
        public Answer about(Inputs inputs, FeedPlan plan, String fullTitle) {
            QueryFinder finder = finder(inputs);
            return new Answer(finder, finder.remarks(), finder.plan().givesOneRow() ? "match" : "result row");
        }

        /** A column that the query names may be missing only because no line so far has been a trade. */
        @Override
        public void tryOn(Inputs head) {
            try {
                plan(head);
            } catch (BadUsage mistake) {
                try {
                    head.planFeed(TickParts.NONE);
                } catch (Refusal noTicks) {
                    throw new Refusal(String.valueOf(mistake.getMessage()), mistake);
                }
                throw mistake;
            }
        }

        /** A feed is planned only once it has rows. */
        private QueryFinder finder(Inputs inputs) {
            return (QueryFinder) question.finder(inputs, 1);
        }
    }
}
