package io.tickgrep.cli;

import io.tickgrep.clean.TickParts;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.ReadOptions;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.read.layout.LayoutOptions;
import io.tickgrep.read.layout.Outcome;
import io.tickgrep.read.select.Selection;
import io.tickgrep.system.Locations;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Works out how to read a file that --like names. */
final class ExampleFile {
    private static final int HEAD_BYTES = 256;

    private ExampleFile() {}

    /** The options describe the input, whose columns a file from elsewhere may not have. */
    static ReadPlan plan(String typed, ReadOptions told, TickParts parts, Path scratch) throws IOException {
        String name = Locations.plain(typed);
        boolean isBareNumbers = false;
        if (!Locations.isUri(name)) {
            Path file = Path.of(name);
            if (!Files.isRegularFile(file)) {
                // A pipe can be read only once.
                try (InputStream pipe = new FileInputStream(name)) {
                    file = scratch.resolve("example");
                    Files.copy(pipe, file);
                }
            }
            name = file.toString();
            isBareNumbers = Files.isReadable(file) && startsWithBareNumbers(file);
        }
        List<String> files = List.of(name);

        Function<LayoutOptions, ReadPlan> planner = layout -> Inputs.open(
                        files, new ReadOptions(layout, Selection.ALL, told.cleaning(), told.skipBadRows()), null)
                .planTicks(1, parts);
        List<String> columns = isBareNumbers ? List.of("price") : List.of();
        LayoutOptions own = new LayoutOptions(
                null,
                null,
                null,
                columns,
                null,
                null,
                null,
                null,
                told.layout().zone(),
                told.layout().encoding());
        return isBareNumbers
                ? planner.apply(own)
                : Outcome.of(() -> planner.apply(told.layout())).ifChosen().orElseGet(() -> planner.apply(own));
    }

    /** One column with no header, which as an input would be too little to go by. */
    private static boolean startsWithBareNumbers(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8).matches("\\uFEFF?[-+.0-9eE\\r\\n]+");
        }
    }
}
