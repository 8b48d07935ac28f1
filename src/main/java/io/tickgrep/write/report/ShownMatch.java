package io.tickgrep.write.report;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.write.report.Drawing.Guide;
import io.tickgrep.write.report.Drawing.Spot;
import io.tickgrep.write.report.Shortlist.Claim;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match as JSON, with the ticks round it, which the page needs unless it has the symbol's whole series. */
final class ShownMatch implements Shortlist.Item {
    private static final long serialVersionUID = 1;
    private static final int MOST_KEY_POINTS = 100;
    private static final int MOST_EXAMPLE_POINTS = 250;

    final ShownSymbol symbol;
    final Claim byTime;
    final byte[] drawing;
    final byte[] closeUp;

    /** The claim's number is the match's place among those of its symbol, from 1. */
    ShownMatch(ShownSymbol symbol, Claim byTime, Sighting sighting, byte[] closeUp) {
        this.symbol = symbol;
        this.byTime = byTime;
        drawing = toJson(byTime.number(), sighting);
        this.closeUp = closeUp;
    }

    @Override
    public int bytes() {
        return drawing.length + closeUp.length;
    }

    /** Arrays rather than objects, as a page holds thousands. The script's readMatch names their parts. */
    private static byte[] toJson(long number, Sighting sighting) {
        Drawing drawing = sighting.drawing().get();
        Json json = new Json().open('[');
        json.number(number).number(sighting.first()).number(sighting.last()).number(sighting.reach());
        json.cells(sighting.result().get(), ChartCollector.MOST_COLUMNS);
        json.text(drawing.pattern()).text(drawing.direction()).text(drawing.status());
        json.text(drawing.group(), ShownStatistics.LONGEST_GROUP);
        writeSpots(drawing.points(), json);
        writeSpots(drawing.forward(), json);
        json.open('[');
        for (Guide line : drawing.lines()) {
            json.open('[').text(line.name());
            json.number(line.from()).fraction(line.fromPrice());
            json.number(line.to()).fraction(line.toPrice()).close(']');
        }
        json.close(']').open('[');
        drawing.levels()
                .forEach(level -> json.open('[')
                        .text(level.name())
                        .text(spell(level.price()))
                        .close(']'));
        json.close(']').text(spell(drawing.lastPrice())).number(drawing.candles());
        writeExample(drawing.example(), json);
        return json.close(']').toBytes();
    }

    /** Each point's place in the match, and its price. Of many, an even spread that keeps both ends. */
    private static void writeExample(List<Double> example, Json json) {
        int kept = Math.min(example.size(), MOST_EXAMPLE_POINTS);
        json.open('[');
        for (long point = 0; point < kept; point++) {
            int place = (int) (point * (example.size() - 1) / Math.max(1, kept - 1));
            json.open('[').number(place).fraction(example.get(place)).close(']');
        }
        json.close(']');
    }

    private static void writeSpots(List<Spot> spots, Json json) {
        json.open('[');
        for (Spot spot : spots.subList(0, Math.min(spots.size(), MOST_KEY_POINTS))) {
            Tick tick = spot.tick();
            json.open('[').text(spot.label()).number(tick.position());
            json.text(Spelling.of(tick.timeTag(), tick.epochNanoseconds()))
                    .text(Spelling.of(tick.close().scale(), tick.close().digits()));
            if (!spot.column().isEmpty()) {
                json.text(spot.column());
            }
            json.close(']');
        }
        json.close(']');
    }

    private static String spell(@Nullable BigDecimal price) {
        return price == null ? "" : price.toPlainString();
    }
}
