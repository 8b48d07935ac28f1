package io.tickgrep.read;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.DatedName;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.SymbolChoice;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The symbols that depend on all the files of a run. Each kind is worked out when it is first needed. */
final class SymbolNames {
    private static final Pattern TICKER =
            Pattern.compile("(?!DATA|DAILY|OHLC|PRICES|TICKS|TRADES)[_^]?[A-Z]([A-Z.=-][^a-z]*)?|\\d{4,6}\\.[A-Z]+");
    private static final Pattern DATE = Pattern.compile("(?<!\\d)((19|20)\\d\\d(\\d\\d\\d\\d)?|\\d\\d?)(?!\\d)");

    private final List<Layout> layouts;
    private final ReadOptions options;
    private @Nullable Map<InputFile, String> byFile;
    private @Nullable Map<String, String> bySecurity;

    SymbolNames(List<Layout> layouts, ReadOptions options) {
        this.layouts = layouts;
        this.options = options;
    }

    /** For a file with no column of symbols. */
    synchronized String ofFile(Layout layout) {
        String given = options.layout().symbol();
        if (given != null) {
            return given;
        }
        if (byFile == null) {
            byFile = nameFiles();
        }
        return byFile.getOrDefault(layout.source(), layout.source().stem());
    }

    /** See {@link Securities#names}. */
    synchronized Map<String, String> ofSecurities() {
        if (bySecurity == null) {
            bySecurity = Securities.names(layouts, options);
        }
        return bySecurity;
    }

    /** For each symbol that --symbols selects, the names there that do. A security goes by its ticker or its id. */
    Map<String, Set<String>> selected() {
        Set<String> wanted = Set.copyOf(options.selection().symbols());
        Map<String, Set<String>> selected = new HashMap<>();
        wanted.forEach(name -> selected.put(name, Set.of(name)));
        if (!wanted.isEmpty()) {
            ofSecurities().forEach((id, name) -> {
                String ticker = name.substring(0, name.length() - id.length()).strip();
                Set<String> askers =
                        Stream.of(name, ticker, id).filter(wanted::contains).collect(Collectors.toUnmodifiableSet());
                if (!askers.isEmpty()) {
                    selected.put(name, askers);
                }
            });
        }
        return Map.copyOf(selected);
    }

    /** Files whose names differ only by their dates are one symbol. */
    private Map<InputFile, String> nameFiles() {
        List<Layout> named = layouts.stream()
                .filter(layout ->
                        layout.symbol().ifChosen().map(SymbolChoice::name).isPresent())
                .toList();
        List<String> undated = named.size() == 1
                ? List.of(named.get(0).source().stem())
                : named.stream().map(SymbolNames::undated).toList();
        Map<String, Long> counts =
                undated.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        Map<InputFile, String> names = new HashMap<>();
        Map<String, InputFile> byName = new HashMap<>();
        for (int index = 0; index < named.size(); index++) {
            InputFile file = named.get(index).source();
            String name = counts.getOrDefault(undated.get(index), 0L) > 1 ? undated.get(index) : file.stem();
            names.put(file, name);
            requireOneInstrument(name, Objects.requireNonNullElse(byName.putIfAbsent(name, file), file), file);
        }
        return names;
    }

    /** A file that is named for its date alone takes the name of its folder. */
    private static String undated(Layout layout) {
        String stem = layout.source().stem();
        if (!DatedName.mayHaveDate(stem)) {
            return stem;
        }
        String rest = layout.firstTime()
                .map(time -> Math.floorDiv(time.writtenNanoseconds(), TimeUnit.DAYS.toNanos(1)))
                .map(day -> DatedName.without(stem, LocalDate.ofEpochDay(day)))
                .orElse(stem);
        return !rest.isEmpty()
                ? rest
                : Stream.of(folder(layout.source()).split("/"))
                        .filter(name -> name.chars().anyMatch(Character::isLetterOrDigit))
                        .reduce((outer, inner) -> inner)
                        .orElse(stem);
    }

    /** Keeps AAPL/daily.csv and MSFT/daily.csv from becoming one symbol, while 2023/AAPL.csv and 2024/AAPL.csv may. */
    private static void requireOneInstrument(String name, InputFile one, InputFile other) {
        if (!one.equals(other)
                && !TICKER.matcher(name).matches()
                && !folder(one).equals(folder(other))) {
            throw new Refusal(
                    one + " and " + other + " have no symbol column, so both would be the symbol "
                            + SafeText.quote(name)
                            + ". If they are one instrument, pass --symbol NAME; if not, give each file its instrument's name.");
        }
    }

    /** The folder, or the archive and the folder in it, less any dates in their names. */
    private static String folder(InputFile source) {
        String path = source.packing() == InputFile.Packing.ZIP_ENTRY ? source.shown() : source.location();
        return DATE.matcher(path.substring(0, path.lastIndexOf('/') + 1)).replaceAll("");
    }
}
