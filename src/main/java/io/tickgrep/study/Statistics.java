package io.tickgrep.study;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** What followed the matches of some symbols. Its size has a bound, and parts may be added up in any order. */
public final class Statistics implements Serializable {
    public static final Statistics NONE = new Statistics(Study.NONE);

    private static final long serialVersionUID = 1;

    private final Study study;
    private final TreeMap<Kind, KindEvidence> kinds = new TreeMap<>();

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

    /** By pattern and direction, and then in the order of the study's horizons. */
    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        kinds.forEach((kind, evidence) -> {
            for (int index = 0; index < study.horizons().size(); index++) {
                edges.add(evidence.horizons[index].toEdge(kind, study.horizons().get(index), evidence.targetFirst()));
            }
        });
        return edges;
    }

    public List<MeanPath> paths() {
        List<Horizon> steps = study.pathSteps();
        List<MeanPath> paths = new ArrayList<>();
        kinds.forEach((kind, evidence) -> {
            List<MeanPath.Stage> stages = new ArrayList<>();
            for (int step = 0; step < steps.size(); step++) {
                Evidence at = evidence.horizons[study.horizons().size() + step];
                double share =
                        (double) steps.get(step).length() / study.pathEnd().length();
                if (!Double.isNaN(at.mean())) {
                    stages.add(new MeanPath.Stage(share, at.mean(), at.baseMean()));
                }
            }
            paths.add(new MeanPath(kind, study.pathEnd(), stages));
        });
        return paths;
    }

    /** The summary's lines. */
    public List<String> describe() {
        List<Edge> edges = edges();
        List<String> lines = new ArrayList<>(Verdicts.onEach(edges));
        lines.addAll(describeWhole(!Verdicts.eachGetsALine(edges)));
        return lines;
    }

    /** Lines on the rows as a whole, for a page that lists them. */
    public List<String> describeWhole() {
        return describeWhole(true);
    }

    private List<String> describeWhole(boolean countUntested) {
        List<String> lines = new ArrayList<>(Verdicts.onAll(edges(), countUntested));
        if (kinds.values().stream()
                .flatMap(evidence -> Arrays.stream(evidence.horizons))
                .anyMatch(Evidence::hasEstimatedMedian)) {
            lines.add("With so many matches, the median is an estimate.");
        }
        return lines;
    }

    public Study study() {
        return study;
    }

    /** Gives a kind its row, though none of its matches may have a return. */
    public void include(Kind kind) {
        of(kind);
    }

    KindEvidence of(Kind kind) {
        return kinds.computeIfAbsent(
                kind,
                absent -> new KindEvidence(
                        study.horizons().size() + study.pathSteps().size()));
    }
}
