package io.tickgrep.study;

import io.tickgrep.fault.Counts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Says in plain words what the statistics show. */
final class Verdicts {
    /** Of more rows than this, only those that differ from chance get a line. */
    private static final int MOST_LINES = 6;

    private Verdicts() {}

    static boolean eachGetsALine(List<Tested> rows) {
        return rows.size() <= MOST_LINES;
    }

    static List<String> onEach(List<Tested> rows) {
        return rows.stream()
                .filter(row -> eachGetsALine(rows) || row.differsFromChance())
                .map(row -> row instanceof Edge edge ? describe(edge) : describe((TradeEdge) row))
                .toList();
    }

    static List<String> onAll(List<Tested> rows, boolean countUntested) {
        long tested = rows.stream().filter(Tested::hasInterval).count();
        List<Tested> passed = rows.stream().filter(Tested::differsFromChance).toList();
        List<String> lines = new ArrayList<>();
        if (tested > 1) {
            long lucky =
                    rows.stream().filter(row -> row.estimate().leavesOutZero()).count() - passed.size();
            lines.add("Of " + Counts.of(tested, "edge") + " tested, " + (passed.isEmpty() ? "none" : passed.size())
                    + " can be told from chance, allowing for their number (Holm's method)"
                    + (passed.isEmpty() || passed.size() > MOST_LINES ? "" : ": " + names(passed)) + "."
                    + (lucky == 0
                            ? ""
                            : " " + Counts.of(lucky, passed.isEmpty() ? "interval" : "other interval")
                                    + (lucky == 1 ? " leaves" : " leave")
                                    + " out 0, but by too little among so many."));
        }
        if (countUntested && tested < rows.size()) {
            lines.add("Too few independent matches to tell an edge from chance: " + (rows.size() - tested) + " of "
                    + Counts.of(rows.size(), "row") + ".");
        }
        return lines;
    }

    static List<String> onTrades(long cutShort, long untraded) {
        List<String> lines = new ArrayList<>();
        if (cutShort > 0) {
            lines.add("Counted at the last price, as the data ends or breaks before the exit: "
                    + Counts.of(cutShort, "trade") + ".");
        }
        if (untraded > 0) {
            lines.add("Not traded, as there is no next price, it is past an exit, or the ATR is not yet known: "
                    + Counts.of(untraded, "match") + ".");
        }
        return lines;
    }

    static String sentence(Tested row) {
        boolean isAbove = row.edge() > 0;
        String finding = row instanceof Edge edge
                ? "prices did " + (isAbove ? "better" : "worse") + " after it than after any "
                        + edge.horizon().noun()
                : isAbove ? "the trades made money, and beat chance" : "the trades did worse than chance";
        return switch (row.verdict()) {
            case WORKED -> "It worked: " + finding + ".";
            case FAILED -> "It failed: " + finding + ".";
            case UNPROFITABLE -> "The trades beat chance, but made no money after costs.";
            case ROSE, FELL -> "It can be told from chance: " + finding + ".";
            case CHANCE ->
                "It cannot be told from chance"
                        + (row.estimate().leavesOutZero() ? ", once the number of rows is allowed for." : ".");
            case TOO_FEW -> "There are too few independent matches to tell it from chance.";
        };
    }

    private static String names(List<Tested> rows) {
        return rows.stream()
                .map(row -> row.kind().describe()
                        + (row instanceof Edge edge ? " at " + edge.horizon().describe() : ", traded,")
                        + switch (row.verdict()) {
                            case WORKED -> " worked";
                            case FAILED -> " failed";
                            case UNPROFITABLE -> " beat chance but made no money";
                            default -> row.edge() > 0 ? " beat the base" : " trailed the base";
                        })
                .collect(Collectors.joining("; "));
    }

    private static String describe(Edge edge) {
        String subject =
                "Return " + edge.horizon().describe() + " after " + edge.kind().describe() + ": ";
        if (edge.count() == 0) {
            return subject + "none, as the data ends, breaks or pauses first.";
        }
        return subject
                + String.format(
                        Locale.ROOT,
                        "count %,d, mean %+.4f%%, median %+.4f%%, rises %.1f%%; after any %s %+.4f%%. ",
                        edge.count(),
                        100 * edge.mean(),
                        100 * edge.median(),
                        100 * edge.rises(),
                        edge.horizon().noun(),
                        100 * edge.base())
                + conclude(edge);
    }

    private static String describe(TradeEdge edge) {
        String subject = "Trades on " + edge.kind().describe() + ": ";
        if (edge.trades() == 0) {
            return subject + "none.";
        }
        return subject
                + String.format(
                        Locale.ROOT,
                        "count %,d, wins %.1f%%, mean net %+.4f%%; by chance %+.4f%%. ",
                        edge.trades(),
                        100 * edge.wins(),
                        100 * edge.meanNet(),
                        100 * edge.base())
                + conclude(edge);
    }

    private static String conclude(Tested row) {
        Estimate estimate = row.estimate();
        String interval = String.format(
                Locale.ROOT, " (95%% interval %+.4f%% to %+.4f%%)", 100 * estimate.low(), 100 * estimate.high());
        return String.format(
                Locale.ROOT,
                "The edge is %+.4f%%%s. %s",
                100 * row.edge(),
                row.hasInterval() ? interval : "",
                row.sentence());
    }
}
