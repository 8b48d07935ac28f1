package io.tickgrep.run.search;

import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.Row;
import io.tickgrep.fault.Counts;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import io.tickgrep.wire.ResultPacker;
import io.tickgrep.wire.RowDecoder;
import io.tickgrep.write.rank.Ranker;
import io.tickgrep.write.rank.SortedRuns;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Sorts and cuts the results: by --sort and --limit, or by a query's ORDER BY and LIMIT. */
record RankingStep(List<String> given, Ranking ranking) implements ResultStep {
    @Override
    public DataStream<Block> apply(DataStream<Block> found) {
        int width = given.size();
        DataStream<Block> ranked = found.transform("rank", BlockSource.BLOCKS, new Choose(ranking, width))
                .setParallelism(found.getParallelism());
        return SortedBlocks.of(ranked, "sort by rank")
                .transform("cut", BlockSource.BLOCKS, new Cut(ranking, shownOf(width), width))
                .setParallelism(1);
    }

    @Override
    public List<String> columns() {
        return IntStream.of(shownOf(given.size())).mapToObj(given::get).toList();
    }

    @Override
    public long rows(long found, Totals totals) {
        return ranking.kept(found);
    }

    @Override
    public Optional<String> describe(long found) {
        String cut = String.format(
                Locale.ROOT,
                "The %s cut the result to %,d of its %s.",
                ranking.limit() == Ranking.NO_LIMIT ? "offset" : "limit",
                ranking.kept(found),
                Counts.of(found, "row"));
        return ranking.kept(found) < found ? Optional.of(cut) : Optional.empty();
    }

    private int[] shownOf(int width) {
        return IntStream.range(0, width)
                .filter(column -> !ranking.hidden().contains(column))
                .toArray();
    }

    /** An operator on blocks of results, which lets notes by. */
    private abstract static class OnResults extends BlockOperator<Block> {
        private static final long serialVersionUID = 1;

        abstract void add(Block results);

        @Override
        public void processElement(StreamRecord<Block> element) {
            if (Note.isNote(element.getValue())) {
                send(element.getValue());
            } else {
                add(element.getValue());
            }
        }
    }

    private static final class Choose extends OnResults {
        private static final long serialVersionUID = 1;

        private final Ranking ranking;
        private final int width;
        private transient Ranker ranker;

        Choose(Ranking ranking, int width) {
            this.ranking = ranking;
            this.width = width;
        }

        @Override
        public void open() {
            ranker = new Ranker(ranking, width, this::send);
        }

        @Override
        void add(Block results) {
            ranker.add(results);
        }

        @Override
        public void endInput() {
            ranker.finish();
        }
    }

    /** Merges the sorted rows, and packs those within the limit into full blocks again. */
    private static final class Cut extends OnResults {
        private static final long serialVersionUID = 1;

        private final Ranking ranking;
        private final int[] shown;
        private final int width;
        private transient ResultPacker packer;
        private transient SortedRuns runs;
        private transient Row kept;
        private long rowsSeen;

        Cut(Ranking ranking, int[] shown, int width) {
            this.ranking = ranking;
            this.shown = shown;
            this.width = width;
        }

        @Override
        public void open() {
            runs = new SortedRuns(this::offer);
            kept = new Row(shown.length);
            packer = new ResultPacker(shown.length, this::send);
            packer.begin("ranked");
        }

        @Override
        void add(Block piece) {
            runs.add(piece);
        }

        private void offer(byte[] cells) {
            if (ranking.kept(rowsSeen) < ranking.kept(++rowsSeen)) {
                RowDecoder.forEachRow(new Block("", 0, 1, cells), width, this::keep);
            }
        }

        private void keep(Row row) {
            for (int column = 0; column < shown.length; column++) {
                kept.set(column, row, shown[column]);
            }
            packer.row(kept);
        }

        @Override
        public void endInput() {
            runs.finish();
            packer.end();
        }
    }
}
