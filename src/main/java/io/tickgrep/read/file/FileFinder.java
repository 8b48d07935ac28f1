package io.tickgrep.read.file;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Storage.Entry;
import io.tickgrep.read.file.Storage.Kind;
import io.tickgrep.system.Locations;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Resolves files, folders, globs, pipes and archives to the sources in them, in order and each once. */
public final class FileFinder {
    private static final String GLOB_MARKS = "*?[{";

    private final @Nullable Path scratch;
    private final Map<String, InputFile> files = new LinkedHashMap<>();
    private final Set<String> folders = new HashSet<>();
    private final List<String> passedOver = new ArrayList<>();
    private final Set<InputFile> unsure = new HashSet<>();
    private final TableFolders tables = new TableFolders();
    private int filesReached;

    /**
     * What was found, and the names of the files that folders and archives hold beside their data.
     *
     * @param unsure those of the sources that were not named, and are data only if they turn out to hold prices
     */
    public record Found(List<InputFile> sources, List<String> passedOver, Set<InputFile> unsure) {}

    private FileFinder(@Nullable Path scratch) {
        this.scratch = scratch;
    }

    /** Pipes are copied into the scratch folder, or refused where there is none. */
    public static Found find(List<String> arguments, @Nullable Path scratch) {
        FileFinder finder = new FileFinder(scratch);
        for (String argument : arguments) {
            try {
                finder.addArgument(argument);
            } catch (IOException failure) {
                throw InputFile.unreadable(argument, failure);
            } catch (InvalidPathException | PatternSyntaxException malformed) {
                throw new BadUsage(SafeText.quote(argument) + " is not a valid path or glob.");
            }
        }
        List<Found> unpacked = InParallel.map(List.copyOf(finder.files.values()), Archives::unpack);
        unpacked.forEach(found -> {
            finder.passedOver.addAll(found.passedOver());
            finder.unsure.addAll(found.unsure());
        });
        return new Found(
                unpacked.stream().flatMap(found -> found.sources().stream()).toList(),
                List.copyOf(finder.passedOver),
                Set.copyOf(finder.unsure));
    }

    private void addArgument(String argument) throws IOException {
        if (argument.equals("-") || argument.equals("/dev/stdin")) {
            spool("-", "standard input", "stdin", System.in);
            return;
        }
        if (argument.isEmpty()) {
            throw new BadUsage("An input's name is empty. Name a file, a folder or a glob.");
        }
        String location = Locations.plain(argument);
        Optional<Entry> entry = Storage.of(location).find(location);
        int reachedBefore = filesReached;
        if (entry.isPresent()) {
            add(argument, entry.get());
        } else if (StringUtils.containsAny(location, GLOB_MARKS)) {
            addGlob(location);
        } else {
            throw new Refusal(SafeText.escape(argument) + ": no such file or folder.");
        }
        if (filesReached == reachedBefore) {
            String problem = entry.isPresent() ? ": the folder holds no data files." : ": no data file matches.";
            throw new Refusal(SafeText.escape(argument) + problem);
        }
    }

    private void add(String shown, Entry entry) throws IOException {
        switch (entry.kind()) {
            case FILE -> addFile(entry.location(), InputFile.file(shown, entry.name(), entry.location(), entry.size()));
            case FOLDER -> addFolder(shown, entry);
            case PIPE -> {
                try (InputStream pipe = Files.newInputStream(Path.of(entry.location()))) {
                    spool(entry.location(), shown, entry.name(), pipe);
                }
            }
        }
    }

    private void addFile(String identity, InputFile file) {
        tables.check(file);
        filesReached++;
        files.putIfAbsent(identity, file);
    }

    private void addFolder(String shown, Entry folder) throws IOException {
        // A link may lead back to a folder that is being listed.
        if (!folders.add(folder.location())) {
            return;
        }
        for (Entry child : children(folder)) {
            boolean isFolder = child.kind() == Kind.FOLDER;
            if (child.kind() == Kind.PIPE
                    || (isFolder ? FileNames.isHidden(child.name()) : FileNames.isClutter(child.name()))) {
                passedOver.add(child.name());
            } else if (!isFolder && FileNames.isJson(child.name())) {
                InputFile file =
                        InputFile.file(join(shown, child.name()), child.name(), child.location(), child.size());
                unsure.add(file);
                addFile(child.location(), file);
            } else {
                add(join(shown, child.name()), child);
            }
        }
        folders.remove(folder.location());
    }

    private void addGlob(String glob) throws IOException {
        String base = glob.substring(0, glob.lastIndexOf('/', StringUtils.indexOfAny(glob, GLOB_MARKS)) + 1);
        Optional<Entry> folder = Storage.of(base).find(base.isEmpty() ? "." : base);
        if (folder.isPresent()) {
            addMatches(base, folder.get(), List.of(StringUtils.split(glob.substring(base.length()), '/')));
        }
    }

    private void addMatches(String shown, Entry entry, List<String> segments) throws IOException {
        if (segments.isEmpty() || segments.equals(List.of("**"))) {
            add(shown, entry);
            return;
        }
        if (entry.kind() != Kind.FOLDER) {
            return;
        }
        String segment = segments.get(0);
        List<String> rest = segments.subList(1, segments.size());
        if (segment.equals("**")) {
            addMatchesAtAnyDepth(shown, entry, rest, new HashSet<>());
            return;
        }
        PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + segment);
        for (Entry child : children(entry)) {
            if (matcher.matches(Path.of(child.name()))
                    && (segment.startsWith(".") || !FileNames.isHidden(child.name()))) {
                addMatches(join(shown, child.name()), child, rest);
            }
        }
    }

    private void addMatchesAtAnyDepth(String shown, Entry folder, List<String> segments, Set<String> visited)
            throws IOException {
        if (folder.kind() != Kind.FOLDER || !visited.add(folder.location())) {
            return;
        }
        addMatches(shown, folder, segments);
        for (Entry child : children(folder)) {
            if (!FileNames.isHidden(child.name())) {
                addMatchesAtAnyDepth(join(shown, child.name()), child, segments, visited);
            }
        }
    }

    private void spool(String identity, String shown, String name, InputStream pipe) {
        if (scratch == null) {
            throw new Refusal(SafeText.escape(shown) + " is a pipe, which the machines of a cluster cannot read. "
                    + "Save it to a file that they can all reach.");
        }
        if (files.containsKey(identity)) {
            filesReached++;
            return;
        }
        try {
            Path copy = Files.createTempFile(scratch, "input", null).toAbsolutePath();
            long size = Files.copy(pipe, copy, StandardCopyOption.REPLACE_EXISTING);
            addFile(identity, InputFile.file(shown, name, copy.toString(), size));
        } catch (IOException failure) {
            throw new Refusal(
                    SafeText.escape(shown + " could not be copied to " + scratch + ": " + failure.getMessage())
                            + ". Make room there, or save it to a file and name that.",
                    failure);
        }
    }

    private static List<Entry> children(Entry folder) throws IOException {
        return Storage.of(folder.location()).list(folder.location()).stream()
                .sorted(Comparator.comparing(Entry::name))
                .toList();
    }

    private static String join(String folder, String name) {
        return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
    }
}
