package io.tickgrep.study;

import io.tickgrep.data.table.Row;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.sql.value.Value;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What followed the matches of some symbols. Its size has a bound, and parts may be added up in any order. */
public final class Statistics implements Serializable {
    public static final Statistics NONE = new Statistics(Study.NONE);

    static final int GROUP_COLUMN = 2;

    private static final long serialVersionUID = 1;
    private static final int MOST_GROUPS = 1000;
    private static final int MOST_GROUPED_ROWS = 10_000;

    private final Study study;
    private final TreeMap<Kind, KindEvidence> kinds = new TreeMap<>();
    private final HashSet<Group> groups = new HashSet<>();

    public Statistics(Study study) {
        this.study = study;
    }

    public Statistics plus(Statistics other) {
        if (study.isEmpty() || other.study.isEmpty()) {
            return study.isEmpty() ? other : this;
        }
        Statistics sum = new Statistics(study);
        for (Statistics part : List.of(this, other)) {
            part.kinds.forEach((kind, evidence) -> sum.of(kind).addAll(evidence));
        }
        return sum;
    }

    /** By pattern, direction and group, and then in the order of the study's horizons. */
    public List<Edge> edges() {
        Holm holm = holm();
        List<Edge> edges = new ArrayList<>();
        kinds.forEach((kind, evidence) -> {
            for (int index = 0; index < study.horizons().size(); index++) {
                edges.add(evidence.horizons[index].toEdge(kind, study.horizons().get(index), holm, evidence));
            }
        });
        return edges;
    }

    /** By pattern, direction and group; none without --trades. */
    public List<TradeEdge> tradeEdges() {
        if (study.trades() == null) {
            return List.of();
        }
        Holm holm = holm();
        return kinds.entrySet().stream()
                .map(each -> each.getValue().trades.toEdge(each.getKey(), holm))
                .toList();
    }

    /** What --stats prints, in the columns of {@link Study#statisticsColumns}. */
    public List<Row> rows() {
        int width = study.statisticsColumns().size();
        List<? extends Tested> tested = study.trades() == null ? edges() : tradeEdges();
        return tested.stream()
                .map(each -> withGroup(each.toRow(), each.kind().group(), width))
                .toList();
    }

    private static Row withGroup(Row cells, @Nullable Group group, int width) {
        Row row = cells.copy(width);
        if (group != null) {
            Value cell = new Value();
            for (int column = GROUP_COLUMN + 1; column < width; column++) {
                cell.set(cells, column - 1).copyTo(row, column);
            }
            group.writeTo(row, GROUP_COLUMN);
        }
        return row;
    }

    public List<MeanPath> paths() {
        List<Horizon> steps = study.pathSteps();
        if (study.horizons().isEmpty()) {
            return List.of();
        }
        List<MeanPath> paths = new ArrayList<>();
        kinds.forEach((kind, evidence) -> {
            List<MeanPath.Stage> stages = new ArrayList<>();
            for (int step = 0; step < steps.size(); step++) {
                Evidence at = evidence.horizons[study.horizons().size() + step];
                double share =
                        (double) steps.get(step).length() / study.pathEnd().length();
                if (at.count() > 0) {
                    stages.add(new MeanPath.Stage(share, at.mean(), at.baseMean(), at.count(), steps.get(step)));
                }
            }
            paths.add(new MeanPath(kind, study.pathEnd(), stages));
        });
        return paths;
    }

    /** The summary's lines. */
    public List<String> describe() {
        List<Tested> rows = allTested();
        List<String> lines = new ArrayList<>(Verdicts.onEach(rows));
        lines.addAll(describeWhole(rows, !Verdicts.eachGetsALine(rows)));
        return lines;
    }

    /** Lines on the rows as a whole, for a page that lists them. */
    public List<String> describeWhole() {
        return describeWhole(allTested(), true);
    }

    private List<String> describeWhole(List<Tested> rows, boolean countUntested) {
        List<String> lines = new ArrayList<>(Verdicts.onAll(rows, countUntested));
        lines.addAll(Verdicts.onTrades(count(TradeEvidence.Sum.CUT_SHORT), count(TradeEvidence.Sum.UNTRADED)));
        if (kinds.values().stream()
                .anyMatch(evidence -> evidence.trades.hasEstimatedMedian()
                        || Arrays.stream(evidence.horizons).anyMatch(Evidence::hasEstimatedMedian))) {
            lines.add("With so many matches, the median is an estimate.");
        }
        return lines;
    }

    private List<Tested> allTested() {
        return Stream.<Tested>concat(edges().stream(), tradeEdges().stream()).toList();
    }

    private long count(TradeEvidence.Sum sum) {
        return kinds.values().stream()
                .mapToLong(evidence -> evidence.trades.count(sum))
                .sum();
    }

    /** Every row of a run is allowed for: those of returns and those of trades. */
    private Holm holm() {
        return Holm.of(kinds.values().stream()
                .flatMap(evidence -> Stream.concat(
                        Arrays.stream(evidence.horizons, 0, study.horizons().size())
                                .map(Evidence::estimate),
                        Stream.of(evidence.trades.estimate()))));
    }

    public Study study() {
        return study;
    }

    /** Gives a kind its row, though none of its matches may have a return. */
    public void include(Kind kind) {
        of(kind);
    }

    KindEvidence of(Kind kind) {
        return kinds.computeIfAbsent(kind, absent -> {
            if (kind.group() != null) {
                admit(kind.group());
            }
            return new KindEvidence(study.horizons().size() + study.pathSteps().size());
        });
    }

    private void admit(Group group) {
        groups.add(group);
        long rows = (kinds.size() + 1L) * (study.horizons().size() + (study.trades() == null ? 0 : 1));
        if (groups.size() > MOST_GROUPS || rows > MOST_GROUPED_ROWS) {
            throw new BadUsage("--by gives more than the limit of "
                    + (groups.size() > MOST_GROUPS
                            ? Counts.of(MOST_GROUPS, "group")
                            : Counts.of(MOST_GROUPED_ROWS, "row"))
                    + ". Use a condition or wider steps, as in \"rsi(14) < 30\" or \"floor(rsi(14) / 10)\".");
        }
    }
}
