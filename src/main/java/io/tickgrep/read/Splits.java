package io.tickgrep.read;

import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.Piece;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Shares out the files' bytes: big files are cut, and runs of small ones are packed together. */
final class Splits {
    /** Large, as finding where a record starts reads about 5 MB at each end of a split. */
    private static final long MOST_BYTES = 128L << 20;

    private static final long FEWEST_BYTES = 1L << 20;

    /** About how much text a compressed byte stands for. */
    private static final int COMPRESSION = 4;

    /** A range of a file's stored bytes. Its ends are moved to the starts of records when it is read. */
    record Range(int file, long from, long to) implements Serializable {}

    private Splits() {}

    /** A size that gives each reader the same number of splits. */
    static long bytesEach(List<FilePlan> files, int parallelism) {
        long total =
                files.stream().mapToLong(file -> weight(file.whole().source())).sum();
        long rounds = Math.max(1, divideUp(total, parallelism * MOST_BYTES));
        return Math.max(FEWEST_BYTES, divideUp(total, rounds * parallelism));
    }

    static List<List<Range>> cut(List<FilePlan> files, long bytesEach) {
        List<List<Range>> splits = new ArrayList<>();
        long filled = bytesEach;
        for (int file = 0; file < files.size(); file++) {
            Piece whole = files.get(file).whole();
            long size = whole.size();
            boolean canCut = whole.source().packing() == InputFile.Packing.PLAIN
                    && whole.format().isSplittable();
            long parts = canCut ? Math.max(1, divideUp(size, bytesEach)) : 1;
            long weight = weight(whole.source()) / parts;
            for (long part = 0; part < parts; part++) {
                if (parts > 1 || filled + weight / 2 >= bytesEach) {
                    splits.add(new ArrayList<>());
                    filled = 0;
                }
                splits.get(splits.size() - 1).add(new Range(file, size * part / parts, size * (part + 1) / parts));
                filled += weight;
            }
        }
        return splits;
    }

    private static long weight(InputFile source) {
        return source.packing() == InputFile.Packing.PLAIN ? source.size() : COMPRESSION * source.size();
    }

    private static long divideUp(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
