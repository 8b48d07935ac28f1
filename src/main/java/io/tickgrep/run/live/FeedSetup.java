package io.tickgrep.run.live;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.like.Example;
import io.tickgrep.read.file.FileFinder;
import io.tickgrep.run.internal.CheckpointFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run's feed is and how it is read. Every checkpoint holds it, so that a resumed run reads as the first did.
 *
 * @param feed its name in messages
 * @param identity see {@link FeedOrigin#identity}
 * @param stem see {@link FeedOrigin#stem}
 * @param head the first lines, from which the layout is learnt
 * @param columns those that were found in them, as the summary names them
 * @param options all that bear on the results, by name
 * @param examples those of --like, as the files that they came from may change
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by hand.
public record FeedSetup(
        String feed,
        String identity,
        String stem,
        byte[] head,
        String columns,
        Map<String, String> options,
        History history,
        List<Example> examples) {
    /** The name of its state in a checkpoint. */
    static final String STATE = "tickgrep feed setup";

    private static final String AFRESH = ", or start afresh with another --checkpoint folder.";

    /**
     * The inputs before the feed.
     *
     * @param files the name and size of each
     */
    public record History(List<String> arguments, List<String> files) {
        public static History of(List<String> arguments) {
            return new History(
                    arguments,
                    FileFinder.find(arguments, null).sources().stream()
                            .map(file -> file.stem() + " (" + Counts.of(file.size(), "byte") + ")")
                            .sorted()
                            .toList());
        }

        /** The files that one has and the other has not. */
        public List<String> differences(History other) {
            Set<String> own = Set.copyOf(files);
            Set<String> theirs = Set.copyOf(other.files);
            return Stream.concat(other.files.stream(), files.stream())
                    .filter(file -> own.contains(file) != theirs.contains(file))
                    .toList();
        }
    }

    public FeedSetup(
            String feed,
            String identity,
            String stem,
            byte[] head,
            String columns,
            Map<String, String> options,
            History history) {
        this(feed, identity, stem, head, columns, options, history, List.of());
    }

    public FeedSetup withExamples(List<Example> read) {
        return new FeedSetup(feed, identity, stem, head, columns, options, history, read);
    }

    /** Nothing for a checkpoint of format 1, and for one that was made before the history was read. */
    public static Optional<FeedSetup> inCheckpoint(String location) {
        try {
            return CheckpointFiles.readBytes(location, STATE).map(FeedSetup::of);
        } catch (IOException damage) {
            throw Checkpoints.damaged("the checkpoint " + SafeText.quote(location), damage);
        }
    }

    /** Refuses, by name, whatever would give a resumed run other results than an unbroken one. */
    public void requireSame(FeedOrigin origin, Map<String, String> given, History before) {
        requireSame(origin.name(), origin.identity(), given, before);
    }

    void requireReadAs(FeedSetup now) {
        requireSame(now.feed, now.identity, now.options, now.history);
        if (!examples.equals(now.examples)) {
            throw new Refusal(
                    "the example of --like has changed since the checkpoint was made. Name the checkpoint with"
                            + " flink run -s or --checkpoint, and the run goes on with the first example.");
        }
        if (!Arrays.equals(head, now.head) && !columns.equals(now.columns)) {
            throw new Refusal("the feed was read by " + columns + ", and its first lines now give " + now.columns
                    + ". Name the checkpoint with flink run -s or --checkpoint, and it is read as before.");
        }
    }

    private void requireSame(String name, String id, Map<String, String> given, History before) {
        if (!identity.equals(id)) {
            throw new BadUsage("the checkpoint was made on another feed: " + SafeText.escape(feed)
                    + (feed.equals(name)
                            ? " has been deleted and made again, or is on another cluster"
                            : ", not " + SafeText.escape(name))
                    + ". Give that feed" + AFRESH);
        }
        List<String> changes = Stream.concat(options.keySet().stream(), given.keySet().stream())
                .distinct()
                .filter(option -> !Objects.equals(options.get(option), given.get(option)))
                .map(option ->
                        option + " was " + spell(options.get(option)) + " and is now " + spell(given.get(option)))
                .toList();
        if (!changes.isEmpty()) {
            throw new BadUsage("the checkpoint belongs to another search: " + String.join("; ", changes)
                    + ". Give the same options" + AFRESH);
        }
        List<String> files = history.differences(before);
        if (!history.arguments.equals(before.arguments) && !files.isEmpty()) {
            throw new BadUsage("the checkpoint was made with other history: " + SafeText.escape(files.get(0))
                    + (history.files.contains(files.get(0)) ? " is missing" : " is new")
                    + ", and a resumed run reads none. Give the same history" + AFRESH);
        }
    }

    private static String spell(@Nullable String value) {
        return value == null ? "not given" : SafeText.quote(value);
    }

    byte[] toBytes() {
        return StateWriter.bytesOf(out -> {
            out.number(Stored.FORMAT);
            Stream.of(feed, identity, stem).forEach(out::text);
            out.bytes(head);
            out.text(columns);
            out.list(
                    options.entrySet(),
                    option -> Stream.of(option.getKey(), option.getValue()).forEach(out::text));
            out.list(history.arguments, out::text);
            out.list(history.files, out::text);
            out.part("examples", part -> part.list(examples, example -> example.write(part)));
        });
    }

    static FeedSetup of(byte[] bytes) {
        StateReader in = new StateReader("", bytes);
        Stored.refuseLater(in.count());
        FeedSetup setup = new FeedSetup(
                in.text(),
                in.text(),
                in.text(),
                in.bytes(),
                in.text(),
                in.list(() -> Map.entry(in.text(), in.text())).stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
                new History(in.list(in::text), in.list(in::text)));
        List<Example> examples = new ArrayList<>();
        in.part("examples", part -> examples.addAll(part.list(() -> Example.read(part))));
        return setup.withExamples(examples);
    }
}
