// Draws what lies over and under a chart's price line: candles, volume, breaks, every match lightly and the chosen
// one in full.

const STRIP_HEIGHT = 4;
/** With fewer pixels each, matches would hide the line, and are only marked in the strip under it. */
const LEAST_ROOM_PER_MATCH = 12;
const LEAST_OUTLINE_WIDTH = 14;

class Marks {
  #plot;
  #series;
  #panes;
  #layer = element("div");

  constructor(plot, series, panes) {
    this.#panes = panes;
    this.#plot = plot;
    this.#series = series;
    plot.over.append(this.#layer);
  }

  /** Returns how many key points had no room for a label. */
  draw(chosen) {
    const plot = this.#plot;
    const { ctx: pen, bbox } = plot;
    const frame = {
      pen,
      width: bbox.width / uPlot.pxRatio,
      height: bbox.height / uPlot.pxRatio,
      x: (row) => plot.valToPos(row, "x"),
      y: (price) => plot.valToPos(price, "y"),
    };
    pen.save();
    pen.setTransform(uPlot.pxRatio, 0, 0, uPlot.pxRatio, bbox.left, bbox.top);
    pen.beginPath();
    pen.rect(-6, 0, frame.width + 12, frame.height);
    pen.clip();
    pen.lineJoin = "round";
    const ticks = this.#series.ticksBetween(plot.scales.x.min, plot.scales.x.max);
    if (chosen) {
      drawWash(frame, chosen);
    }
    drawPrices({ ...frame, height: frame.height - STRIP_HEIGHT }, this.#series, ticks, 1.4);
    this.#panes.draw(frame, this.#series, ticks);
    this.#drawAll(frame, chosen);
    const spots = chosen ? namedPoints(chosen).map((point) => place(frame, withSide(this.#series, point))) : [];
    const outline = chosen ? outlineOf(chosen).map((point) => place(frame, point)) : [];
    const labels = new Labels(this.#layer, frame, spots, chosen ? ticks : [], outline);
    if (chosen) {
      drawChosen(frame, chosen, spots, labels);
    }
    for (const x of drawBreaks(frame, this.#series)) {
      labels.nameLine({ kind: "break", text: "break", start: { x, y: 0 }, end: { x, y: frame.height / 2 } });
    }
    pen.restore();
    return labels.numbered;
  }

  #drawAll(frame, chosen) {
    const { pen, x } = frame;
    const { min, max } = this.#plot.scales.x;
    const inView = this.#series.matches.filter((match) => match.lastRow >= min && match.firstRow <= max);
    const outlined = inView.length * LEAST_ROOM_PER_MATCH <= frame.width && !inView.includes(chosen);
    const ink = colour("match");
    for (const match of inView) {
      pen.fillStyle = ink;
      const length = x(match.lastRow) - x(match.firstRow);
      pen.globalAlpha = match === chosen ? 1 : 0.55;
      pen.fillRect(x(match.firstRow), frame.height - STRIP_HEIGHT, Math.max(1.5, length - 1), STRIP_HEIGHT);
      pen.globalAlpha = 1;
      if (outlined) {
        drawOutline(frame, match);
      }
    }
  }
}

/** A match's key points, its forward ticks and its trade, with what their labels say. */
function namedPoints({ series, points, forward, fills }) {
  const named = (kind) => (point) => ({ ...point, kind, text: spellPoint(point), time: series.spellTime(point, "") });
  const later = [...fills.map(named("trade")), ...forward.map(named("forward"))];
  return [...points.map(named("match")), ...later.sort((left, right) => left.row - right.row)];
}

/** Under the candles, so that they keep their colours. */
function drawWash({ pen, x, height }, match) {
  const half = match.series.hasBars ? 0.5 : 0;
  const [left, right] = [x(match.firstRow - half), x(match.lastRow + half)];
  pen.fillStyle = colour("match-wash");
  pen.fillRect(left, 0, Math.max(2, right - left), height);
}

/** A point at an end of its bar is best labelled on that side. */
function withSide(series, point) {
  const { high, low } = series.ticksBetween(point.row, point.row)[0] ?? {};
  return high > low && [high, low].includes(point.value) ? { ...point, isTop: point.value === high } : point;
}

function drawChosen(frame, match, spots, labels) {
  const { pen } = frame;
  // Lines come first: a point with no room can take a number, and they cannot.
  drawGuides(frame, match, 2).forEach((guide) => labels.nameLine(guide));
  labels.nameSpots(spots);

  pen.strokeStyle = colour("quiet");
  // A line from a candlestick's high or low would pass for a longer wick.
  for (const { spot, box } of labels.placed.filter(({ spot }) => !(match.candles > 0 && spot.number <= 2))) {
    const edge = { x: clamp(spot.x, box.left, box.left + box.width), y: clamp(spot.y, box.top, box.top + box.height) };
    strokeThrough(pen, [spot, edge], 0.75);
  }
  drawShape(frame, match, 2, 5);
  drawAftermath(frame, match, 2, 5);
}

/** A match too narrow to show its shape is a dot on its middle key point. */
function drawOutline(frame, match) {
  const { pen, x } = frame;
  const length = x(match.lastRow) - x(match.firstRow);
  if (length >= LEAST_OUTLINE_WIDTH || (match.candles > 0 && x(1) - x(0) >= LEAST_CANDLE_PITCH)) {
    drawShape(frame, match, 1.5, 2.5);
  } else if (match.points.length > 0) {
    pen.fillStyle = colour("match");
    fillDot(pen, place(frame, match.points[(match.points.length - 1) >> 1]), 3);
  }
}
