package io.tickgrep.read.file;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Refuses the files of Delta, Hudi and Iceberg tables, where only a log tells which rows still count. */
final class TableFolders {
    private static final List<Format> FORMATS = List.of(
            new Format("a Delta", "_delta_log", ".*"),
            new Format("a Hudi", ".hoodie", ".*"),
            new Format("an Iceberg", "metadata", ".+\\.metadata\\.json(\\.gz)?"));

    private static final Pattern ROOT = Pattern.compile("\\w+:/{0,2}");

    private final Set<String> checked = new HashSet<>();

    /** Its tables have a folder of this name, with a file whose name matches. */
    private record Format(String name, String log, String file) {
        Refusal refusal(String shown) {
            return new Refusal(SafeText.escape(shown) + ": it belongs to " + name + " table, whose files also hold rows"
                    + " that were since changed or deleted. Save the table's rows as plain Parquet, and name that.");
        }
    }

    /** Looks in every folder above the file, as a shell turns a glob into the names of files. */
    void check(InputFile file) {
        String folder = file.location().replace('\\', '/');
        while (FileNames.isParquet(file.location()) && folder.lastIndexOf('/') > 0) {
            folder = folder.substring(0, folder.lastIndexOf('/'));
            if (ROOT.matcher(folder).matches() || !checked.add(folder)) {
                return;
            }
            for (Format format : FORMATS) {
                if (hasLog(folder, format)) {
                    throw format.refusal(file.shown());
                }
            }
        }
    }

    /** For an archive, given the paths of its entries. */
    static void check(InputFile archive, List<String> paths) {
        for (Format format : FORMATS) {
            Pattern log = Pattern.compile("(.*/)?" + Pattern.quote(format.log) + "/" + format.file);
            if (paths.stream().anyMatch(log.asMatchPredicate())) {
                throw format.refusal(archive.shown());
            }
        }
    }

    private static boolean hasLog(String folder, Format format) {
        Storage storage = Storage.of(folder);
        try {
            Optional<Storage.Entry> log =
                    storage.find(folder + "/" + format.log).filter(entry -> entry.kind() == Storage.Kind.FOLDER);
            return log.isPresent()
                    && Stream.concat(
                                    Stream.of(""),
                                    storage.list(log.get().location()).stream().map(Storage.Entry::name))
                            .anyMatch(name -> name.matches(format.file));
        } catch (IOException outOfReach) {
            // A user may be allowed to read a file, but not the folders above it.
            return false;
        }
    }
}
