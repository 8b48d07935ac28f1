package io.tickgrep.write.report;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.write.report.Shortlist.Claim;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one symbol's ticks and matches as they come, and adds to the charts those that earn a place. */
public final class ChartCollector {
    /** The page says so when a result has more. */
    static final int MOST_COLUMNS = 100;

    /** The page's script zooms to no wider a margin round a match than is kept here. */
    private static final int LEAST_MARGIN = 15;

    /** A match of one tick has no shape of its own, so what came before is all there is to see. */
    private static final int MARGIN_OF_ONE = 60;

    private static final int MOST_MARGIN = Pyramid.LEVEL_SIZE / 8;
    private static final int MOST_CLOSE_UP_TICKS = 600;
    private static final int MOST_RECENT_TICKS = 250_000;

    private static final Row NO_READING = new Row(0);

    private final Charts charts;
    private final ShownSymbol symbol;
    private final Chooser.@Nullable Series indicators;
    private final Pyramid pyramid = new Pyramid();
    /** Matches whose margins are still to come. */
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    /** Each match is the newest for a while, so these are not written until the symbol ends. */
    private final Deque<CloseUp> recent = new ArrayDeque<>();

    private long recentTicks;
    private long tickCount;
    private @Nullable Plotted first;
    private @Nullable Plotted latest;

    /** The number is the match's place among those of its symbol, from 1. */
    private record Waiting(Sighting sighting, long number) {}

    private record CloseUp(Claim byTime, Sighting sighting, List<Plotted> ticks) {}

    /** The key tells the symbol from all others. */
    public ChartCollector(Charts charts, String key, String name) {
        this.charts = charts;
        indicators = charts.startIndicators();
        symbol = new ShownSymbol(key, name);
    }

    public void add(Tick tick) {
        Plotted plotted = new Plotted(tick, read(tick));
        if (latest == null) {
            first = plotted;
        } else if (tick.segment() != latest.tick().segment()) {
            symbol.addBreak(tick.position());
        }
        latest = plotted;
        tickCount++;
        pyramid.add(plotted);
        while (!waiting.isEmpty() && end(waiting.element().sighting) <= tick.position()) {
            offer(waiting.remove());
        }
    }

    private Row read(Tick tick) {
        if (indicators == null) {
            return NO_READING;
        }
        indicators.add(tick);
        return indicators.read().cells();
    }

    /** False if a match can no longer earn a place, so that its drawing will not be asked for. */
    public boolean mayShow(long time, double move) {
        return charts.biggest.mayTake(scoreOf(move))
                || charts.newest.mayTake(time)
                || (tickCount <= Detail.MEDIUM.mostTicks && charts.bare.mayTake(time));
    }

    /** All that is needed for a match that cannot be shown. */
    public void countMatch() {
        symbol.matches++;
        charts.countMatches(1);
    }

    /** Matches come in the order of the results, soon after their ticks. */
    public void add(Sighting sighting) {
        countMatch();
        if (!mayShow(sighting.time(), sighting.move())) {
            return;
        }
        waiting.add(new Waiting(sighting, symbol.matches));
        if (waiting.size() > Pyramid.LEVEL_SIZE) {
            // Rows with no price bring no tick to end the wait.
            offer(waiting.remove());
        }
    }

    /** The size counts the symbol's positions, with or without a price. */
    public void end(long size) {
        waiting.forEach(this::offer);
        symbol.size = size;
        for (Iterator<CloseUp> newestFirst = recent.descendingIterator(); newestFirst.hasNext(); ) {
            CloseUp each = newestFirst.next();
            if (charts.newest.hasRoomFor(each.byTime)) {
                charts.newest.add(each.byTime, new ShownMatch(symbol, each.byTime, each.sighting, toJson(each.ticks)));
            }
            if (tickCount <= Detail.MEDIUM.mostTicks && charts.bare.hasRoomFor(each.byTime)) {
                charts.bare.add(each.byTime, new ShownMatch(symbol, each.byTime, each.sighting, toJson(List.of())));
            }
        }
        Outline outline = null;
        charts.symbols++;
        for (Detail detail : charts.details()) {
            if (charts.outlines(detail).hasRoomFor(symbol.claim())) {
                outline = outline != null && outline.whole ? outline : outline(detail);
                charts.outlines(detail).add(symbol.claim(), outline);
            }
        }
    }

    private void offer(Waiting match) {
        Sighting sighting = match.sighting;
        long number = match.number;
        Claim byTime = new Claim(sighting.time(), symbol.key, number);
        Claim byMove = new Claim(scoreOf(sighting.move()), symbol.key, number);
        List<Plotted> ticks = ticksRound(sighting);
        if (charts.biggest.hasRoomFor(byMove)) {
            charts.biggest.add(byMove, new ShownMatch(symbol, byTime, sighting, toJson(ticks)));
        }
        recent.add(new CloseUp(byTime, sighting, ticks));
        recentTicks += ticks.size();
        while (recent.size() > Charts.MOST_MATCHES || recentTicks > MOST_RECENT_TICKS) {
            recentTicks -= recent.remove().ticks.size();
        }
    }

    /** The bits of a double that is not negative are in its order. */
    private static long scoreOf(double move) {
        return Double.doubleToLongBits(move);
    }

    /** In two parts, so that a far horizon does not thin the match itself. */
    private List<Plotted> ticksRound(Sighting sighting) {
        long margin = margin(sighting);
        List<Plotted> ticks = pyramid.slice(sighting.first() - margin, sighting.last() + margin, MOST_CLOSE_UP_TICKS);
        if (sighting.reach() > sighting.last()) {
            ticks.addAll(pyramid.slice(sighting.last() + margin + 1, end(sighting), MOST_CLOSE_UP_TICKS / 2));
        }
        return ticks;
    }

    private Outline outline(Detail detail) {
        List<Plotted> ticks = new ArrayList<>();
        if (first != null && latest != null) {
            ticks.add(first);
            ticks.addAll(pyramid.slice(first.position() + 1, latest.position() - 1, detail.mostTicks));
            if (tickCount > 1) {
                ticks.add(latest);
            }
        }
        return new Outline(symbol, toJson(ticks), ticks.size() == tickCount);
    }

    private byte[] toJson(List<Plotted> ticks) {
        return TickColumns.toJson(ticks, charts.lines);
    }

    private static long end(Sighting sighting) {
        return sighting.reach() + margin(sighting);
    }

    private static long margin(Sighting sighting) {
        long length = sighting.last() - sighting.first();
        return length == 0 ? MARGIN_OF_ONE : Math.min(MOST_MARGIN, Math.max(LEAST_MARGIN, length / 3));
    }
}
