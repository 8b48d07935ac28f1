package io.tickgrep.read;

import io.tickgrep.clean.RowTally;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.InParallel;
import io.tickgrep.read.layout.Lane;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.Role;
import io.tickgrep.read.value.Missing;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Lets an id such as an ISIN outrank the ticker beside it. Tickers are easier to read, so they stay wherever the two
 * agree, which takes a pass over the files that have both.
 */
final class Securities {
    private final Map<Listing, Lifetime> lifetimes = new ConcurrentHashMap<>();

    private record Listing(String id, String ticker) {}

    private record Lifetime(long first, long last) {
        Lifetime plus(Lifetime other) {
            return new Lifetime(Math.min(first, other.first), Math.max(last, other.last));
        }
    }

    private Securities() {}

    static Optional<Integer> idColumn(Layout layout, ReadOptions options) {
        boolean hasTickers = layout.symbol()
                .ifChosen()
                .filter(choice -> !choice.columns().isEmpty()
                        && !layout.extras().isSecurityId(choice.columns().get(0)))
                .isPresent();
        boolean hasTimes = layout.time().ifChosen().isPresent();
        return hasTickers && hasTimes && options.layout().symbolColumn() == null
                ? layout.extras().column(Role.SECURITY_ID)
                : Optional.empty();
    }

    /** The symbol of each id that has changed its ticker or shares one: its latest ticker, and then the id. */
    static Map<String, String> names(List<Layout> layouts, ReadOptions options) {
        Securities securities = new Securities();
        InParallel.map(layouts, layout -> idColumn(layout, options).map(id -> securities.read(layout, options, id)));
        return securities.names();
    }

    private Securities read(Layout layout, ReadOptions options, int idColumn) {
        CellPlanner planner = new CellPlanner(layout, options);
        Lane lane = layout.series().get(0);
        CellReader tickers =
                planner.qualified(layout.symbol().get().columns().get(0), lane).reader();
        CellReader ids = planner.qualified(idColumn, lane).reader();
        CellReader times = planner.time(true).apply(lane).reader();
        Row row = new Row(3);
        try (DataRecords records = new DataRecords(layout.file(), layout.rules(), new RowTally.Builder())) {
            for (Cells cells = records.next(); cells != null; cells = records.next()) {
                boolean hasId =
                        !Missing.matches(cells.characters(idColumn), cells.start(idColumn), cells.end(idColumn));
                if (hasId && ids.read(cells, row, 0) && tickers.read(cells, row, 1) && times.read(cells, row, 2)) {
                    Listing listing = new Listing(row.text(0), row.tag(1) == Tag.NULL ? "" : row.text(1));
                    if (row.tag(2) != Tag.NULL) {
                        lifetimes.merge(listing, new Lifetime(row.value(2), row.value(2)), Lifetime::plus);
                    }
                }
            }
        }
        return this;
    }

    private Map<String, String> names() {
        Map<String, Long> idsByTicker =
                lifetimes.keySet().stream().collect(Collectors.groupingBy(Listing::ticker, Collectors.counting()));
        Map<String, String> names = new HashMap<>();
        lifetimes.entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> entry.getValue().first()))
                .collect(Collectors.groupingBy(entry -> entry.getKey().id()))
                .forEach((id, all) -> {
                    List<Map.Entry<Listing, Lifetime>> named = all.stream()
                            .filter(entry -> !entry.getKey().ticker().isEmpty())
                            .toList();
                    String latest = named.isEmpty()
                            ? ""
                            : named.get(named.size() - 1).getKey().ticker();
                    // Tickers that trade side by side are listings on several markets, which stay apart.
                    boolean isOneAtATime = IntStream.range(1, named.size())
                            .allMatch(next -> named.get(next).getValue().first()
                                    > named.get(next - 1).getValue().last());
                    if (isOneAtATime
                            && (all.size() > 1 || latest.isEmpty() || idsByTicker.getOrDefault(latest, 0L) > 1)) {
                        names.put(id, (latest + " " + id).strip());
                    }
                });
        return Map.copyOf(names);
    }
}
