package io.tickgrep.write.result;

import io.tickgrep.Breakout;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;
import io.tickgrep.study.Eras;
import io.tickgrep.study.Follower;
import io.tickgrep.study.ForwardReturns;
import io.tickgrep.study.Kind;
import io.tickgrep.study.Statistics;
import io.tickgrep.study.Study;
import io.tickgrep.study.Trade;
import io.tickgrep.study.TradeRules;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.ResultPacker;
import io.tickgrep.write.report.ChartCollector;
import io.tickgrep.write.report.Charts;
import io.tickgrep.write.report.Drawing;
import io.tickgrep.write.report.Drawing.Spot;
import io.tickgrep.write.report.Sighting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that follows a match, for any finder: its returns, its trade, the statistics, its chart and its rows of results. One serves
 * a task, which gives it one series after another. A finder gives each match's rows, and then the match.
 */
public final class FollowUp {
    private static final int LEAST_REACH = 100;
    private static final int REACH_IN_MATCHES = 8;
    private static final int MOST_HELD = 4096;

    public final Statistics statistics;
    public final Charts charts;

    private final Study study;
    private final int width;
    private final int shownWidth;
    private final int addedWidth;
    private final Eras eras;
    private final boolean sortsByStart;
    private final ResultPacker packer;
    private long matches;
    private boolean keepsLastCellLast;
    private boolean waitsForEnd;
    private boolean setsAside;

    private String key = "";
    private @Nullable ChartCollector chart;

    /** By the number of their symbol. */
    private final List<Follower> followers = new ArrayList<>();

    private final BitSet hasNoPrice = new BitSet();
    private final Queue<Due> due = new PriorityQueue<>(Comparator.comparingLong(Due::position));
    private final Queue<Held> held = new ArrayDeque<>();
    private final Queue<Sighting> undrawn = new PriorityQueue<>(Comparator.comparingLong(Sighting::first));
    /** How many keys the series has had besides its own; see {@link #setAside}. */
    private long laterKeys;

    private String place = "";
    private long seen;
    private long drawn;
    private List<Row> rows = new ArrayList<>(1);
    private Row lastRow = new Row(0);

    /** A match that becomes known at a position still to come. */
    private record Due(
            long position, int symbol, Kind kind, @Nullable Breakout breakout, ForwardReturns returns) {}

    /** A result that waits for its returns, or for an earlier one that does. */
    private record Held(ForwardReturns returns, Runnable result) {}

    /**
     * @param width the cells in a finder's row
     * @param shownWidth those of them that a report shows
     * @param sortsByStart whether a series' results are to be put in the order of their starts. Each match then has one row.
     */
    public FollowUp(Study study, int width, int shownWidth, boolean sortsByStart, Consumer<Block> results) {
        this.study = study;
        this.width = width;
        this.shownWidth = shownWidth;
        this.sortsByStart = sortsByStart;
        addedWidth = study.withForwardColumns(List.of()).size();
        setsAside = study.trades() != null;
        eras = new Eras(study.choice());
        statistics = new Statistics(study);
        charts = study.charted() ? new Charts(study.choice()) : new Charts();
        packer = new ResultPacker(width + addedWidth, results);
    }

    /** Puts the returns before the last cell of each row, which is a time. */
    public void keepLastCellLast() {
        keepsLastCellLast = true;
    }

    /** See {@link ResultPacker#limitLength}. It needs rows in order, so it holds for trades only if their time runs out. */
    public void limitLength(long positions) {
        TradeRules rules = study.trades();
        if (positions < Long.MAX_VALUE && (rules == null || rules.hold() != null)) {
            setsAside = false;
            packer.limitLength(positions);
        }
    }

    /** Holds every result until its series ends; see {@link #add(Finding, Predicate)}. */
    public void waitForEnds() {
        waitsForEnd = true;
    }

    /** The series' results are sorted under this key. */
    public void begin(String seriesKey, String name) {
        key = seriesKey;
        place = key;
        laterKeys = 0;
        packer.begin(key);
        chart = study.charted() ? new ChartCollector(charts, key, name) : null;
        seen = -1;
        drawn = -1;
    }

    /** Takes a position for the returns. The tick is null where there is no price. */
    public void see(long position, int symbol, @Nullable Tick tick) {
        while (followers.size() <= symbol) {
            followers.add(new Follower(statistics, eras));
        }
        if (tick != null) {
            followers.get(symbol).add(tick);
        }
        hasNoPrice.set(symbol, tick == null);
        seen = position;
        while (!due.isEmpty() && due.element().position <= position) {
            follow(due.remove());
        }
        release();
    }

    /** Takes a position for the chart, which takes a match only once it has come to its first. */
    public void draw(long position, @Nullable Tick tick) {
        drawn = position;
        if (chart != null && tick != null) {
            chart.add(tick);
        }
        drawMatches();
    }

    /** Whether rows are wanted. With --stats they are only for a report. */
    public boolean needsRows() {
        return !study.replacesMatches() || study.charted();
    }

    /** The row is good only until the next. */
    public void row(Row result) {
        lastRow = result;
        if ((waitsForEnd || !study.isEmpty()) && needsRows()) {
            rows.add(result.copy(width + addedWidth));
        } else if (study.isEmpty() && !sortsByStart) {
            packer.row(result);
        }
    }

    /** The rows since the last match belong to none. */
    public void rowsHaveNoMatch() {
        List<Row> given = takeRows();
        hold(ForwardReturns.NONE, () -> write(given, 0, ForwardReturns.NONE));
    }

    /** All that a match needs where neither returns, charts nor sorting are asked for. */
    public void count() {
        matches++;
    }

    public void add(Finding finding) {
        if (study.needsTicks()) {
            add(finding, result -> true);
            return;
        }
        count();
        if (sortsByStart) {
            write(List.of(lastRow), finding.first(), ForwardReturns.NONE);
        }
    }

    /** The completion gets the match's last row just before it is written, and says whether it is still wanted. */
    public void add(Finding finding, Predicate<Row> completion) {
        long first = finding.first();
        if (study.isEmpty() && sortsByStart && !waitsForEnd) {
            write(List.of(lastRow), first, ForwardReturns.NONE);
        }
        count();
        ForwardReturns returns = study.isEmpty() ? ForwardReturns.NONE : startReturns(finding);
        List<Row> given = takeRows();
        Row last = given.isEmpty() ? lastRow : given.get(given.size() - 1);
        Consumer<Row> sight = sighting(finding, returns);
        hold(returns, () -> {
            if (completion.test(last)) {
                sight.accept(last);
                write(given, first, returns);
            } else {
                matches--;
            }
        });
    }

    /** The size counts the series' positions. */
    public void end(long size) {
        settle();
        if (chart != null) {
            chart.end(size);
        }
        packer.end();
    }

    /** Gives every result that is still held, as no more ticks will come. */
    public void settle() {
        followers.forEach(Follower::end);
        followers.clear();
        while (!held.isEmpty() && held.element().returns.isSettled()) {
            held.remove().result.run();
        }
    }

    /** The cells in a finder's row. */
    public int width() {
        return width;
    }

    public long matches() {
        return matches;
    }

    public long rows() {
        return packer.rows();
    }

    private ForwardReturns startReturns(Finding finding) {
        Kind kind = finding.kind();
        kind = kind == null ? null : kind.in(finding.group());
        if (kind == null || finding.known() == Finding.NEVER) {
            Optional.ofNullable(kind).ifPresent(statistics::include);
            return ForwardReturns.NONE;
        }
        Due match = new Due(finding.known(), finding.symbol(), kind, finding.breakout(), new ForwardReturns(study));
        if (match.position <= seen) {
            follow(match);
        } else {
            due.add(match);
        }
        return match.returns;
    }

    private void follow(Due match) {
        if (hasNoPrice.get(match.symbol)) {
            match.returns.abandon();
            return;
        }
        followers.get(match.symbol).follow(match.kind, match.breakout, match.returns);
    }

    private void hold(ForwardReturns returns, Runnable result) {
        if (held.isEmpty() && returns.isSettled() && !waitsForEnd) {
            result.run();
        } else if (needsRows()) {
            held.add(new Held(returns, result));
        }
    }

    private void release() {
        while (!waitsForEnd && !held.isEmpty()) {
            if (held.element().returns.isSettled()) {
                held.remove().result.run();
            } else if (setsAside && held.size() > MOST_HELD) {
                setAside(held.remove());
            } else {
                return;
            }
        }
    }

    /** A trade may stay open for ever, and must not hold up the rows after it. It gets a key that sorts before theirs. */
    private void setAside(Held late) {
        if (sortsByStart) {
            late.returns.whenSettled(late.result);
            return;
        }
        String itsPlace = key + HexFormat.of().toHexDigits(laterKeys++);
        place = key + HexFormat.of().toHexDigits(laterKeys++);
        packer.begin(place);
        late.returns.whenSettled(() -> {
            packer.begin(itsPlace);
            late.result.run();
            packer.begin(place);
        });
    }

    private List<Row> takeRows() {
        List<Row> taken = rows;
        rows = taken.isEmpty() ? taken : new ArrayList<>(1);
        return taken.isEmpty() ? List.of() : taken;
    }

    private void write(List<Row> given, long first, ForwardReturns returns) {
        for (Row result : study.replacesMatches() ? List.<Row>of() : given) {

            addReturns(returns, result, width);
            if (sortsByStart) {
                packer.row(result, first);
            } else {
                packer.row(result);
            }
        }
    }

    private void addReturns(ForwardReturns returns, Row result, int ownWidth) {
        if (keepsLastCellLast) {
            byte tag = result.tag(ownWidth - 1);
            long time = result.value(ownWidth - 1);
            returns.writeTo(result, ownWidth - 1);
            result.set(result.width() - 1, tag, time);
        } else {
            returns.writeTo(result, ownWidth);
        }
    }

    /** Gives the match to the chart, once its returns are known. Most cannot earn a place there, and are only counted. */
    private Consumer<Row> sighting(Finding finding, ForwardReturns returns) {
        ChartCollector collector = chart;
        if (collector == null) {
            return result -> {};
        }
        long first = finding.first();
        long last = finding.last();
        long time = finding.time();
        double move = finding.move();
        if (!collector.mayShow(time, move) && first <= drawn + 1) {
            return result -> collector.countMatch();
        }

        Function<List<Spot>, Drawing> drawer = finding.drawer();
        return result -> {
            Row shown = result.copy(shownWidth + addedWidth);
            addReturns(returns, shown, shownWidth);
            List<Spot> forward = forwardSpots(returns);
            undrawn.add(new Sighting(
                    first, last, reach(forward, first, last), time, move, () -> shown, () -> drawer.apply(forward)));
            drawMatches();
        };
    }

    private void drawMatches() {
        while (chart != null && !undrawn.isEmpty() && undrawn.element().first() <= drawn) {
            chart.add(undrawn.remove());
        }
    }

    private List<Spot> forwardSpots(ForwardReturns returns) {
        List<Spot> spots = new ArrayList<>();
        for (int horizon = 0; horizon < study.horizons().size(); horizon++) {
            Tick later = returns.later(horizon);
            if (later != null) {
                spots.add(new Spot(study.horizons().get(horizon).describe() + " later", later, ""));
            }
        }
        Trade trade = returns.trade();
        if (trade != null && !trade.fills().isEmpty()) {
            spots.add(spot("entry", trade.fills().get(0), trade.side()));
            spots.add(spot("exit", trade.fills().get(1), trade.outcome()));
        }
        return spots;
    }

    private static Spot spot(String label, Trade.Fill fill, String remark) {
        return new Spot(label, fill.tick().withPrice(Decimal.of(fill.price())), remark);
    }

    /** The position of the furthest forward tick that one view can hold beside the match, or else the match's last. */
    private static long reach(List<Spot> forward, long first, long last) {
        long furthest = last + Math.max(LEAST_REACH, REACH_IN_MATCHES * (last - first));
        return forward.stream()
                .mapToLong(spot -> spot.tick().position())
                .filter(position -> position <= furthest)
                .reduce(last, Math::max);
    }
}
