package io.tickgrep.study;

import io.tickgrep.fault.Counts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says in plain words what the statistics show. */
final class Verdicts {
    /** Of more rows than this, only those that differ from chance get a line. */
    private static final int MOST_LINES = 6;

    private static final double PASSING_BY_LUCK = 0.05;

    private Verdicts() {}

    static boolean eachGetsALine(List<Edge> edges) {
        return edges.size() <= MOST_LINES;
    }

    static List<String> onEach(List<Edge> edges) {
        return edges.stream()
                .filter(edge -> eachGetsALine(edges) || edge.differsFromChance())
                .map(Verdicts::describe)
                .toList();
    }

    static List<String> onAll(List<Edge> edges, boolean countUntested) {
        long tested = edges.stream().filter(Edge::hasInterval).count();
        long passed = edges.stream().filter(Edge::differsFromChance).count();
        List<String> lines = new ArrayList<>();
        if (tested == 1) {
            lines.add("1 edge was tested, and it " + (passed == 1 ? "can" : "cannot")
                    + " be told from chance. About 1 in 20 would pass by luck alone.");
        } else if (tested > 1) {
            lines.add(String.format(
                    Locale.ROOT,
                    "Of %d edges tested, %s can be told from chance. About %.1f of them would pass by luck alone.",
                    tested,
                    passed == 0 ? "none" : passed,
                    tested * PASSING_BY_LUCK));
        }
        if (countUntested && tested < edges.size()) {
            lines.add("Too few independent matches to tell an edge from chance: " + (edges.size() - tested) + " of "
                    + Counts.of(edges.size(), "row") + ".");
        }
        return lines;
    }

    private static String describe(Edge edge) {
        String subject =
                "Return " + edge.horizon().describe() + " after " + edge.kind().describe() + ": ";
        if (edge.count() == 0) {
            return subject + "none, as the data ends, breaks or pauses first.";
        }
        String figures = String.format(
                Locale.ROOT,
                "count %,d, mean %+.4f%%, median %+.4f%%, rises %.1f%%; after any tick %+.4f%%. The edge of %+.4f%% ",
                edge.count(),
                100 * edge.mean(),
                100 * edge.median(),
                100 * edge.rises(),
                100 * edge.base(),
                100 * edge.edge());
        if (!edge.hasInterval()) {
            return subject + figures + "rests on too few independent matches to tell it from chance.";
        }
        return subject
                + figures
                + String.format(
                        Locale.ROOT,
                        "(95%% interval %+.4f%% to %+.4f%%) %s be told from chance.",
                        100 * edge.low(),
                        100 * edge.high(),
                        edge.differsFromChance() ? "can" : "cannot");
    }
}
