// Draws the parts of one match in a frame (see candles.js), for the chart and for the gallery.

const place = (frame, point) => ({ ...point, x: frame.x(point.row), y: frame.y(point.value) });

/** Its lines and levels. Returns, for each, its text and the places along it where that may go. */
function drawGuides(frame, match, lineWidth) {
  const { pen } = frame;
  // A level runs on from the match to the edge, so that it shows what came after.
  const levelStart = Math.min(frame.x(match.points.at(-2)?.row ?? match.firstRow), frame.x(match.lastRow) - 40);
  const guides = [
    ...match.lines.map((line) => ({
      kind: "line",
      text: line.name,
      start: place(frame, { row: line.from, value: line.fromValue }),
      end: place(frame, { row: line.to, value: line.toValue }),
    })),
    ...match.levels.map((level) => ({
      kind: level.name,
      text: `${level.name} ${spellLevel(level, match)}`,
      start: { x: frame.width, y: frame.y(level.value) },
      end: { x: levelStart, y: frame.y(level.value) },
    })),
  ];
  for (const { kind, start, end } of guides) {
    pen.strokeStyle = colour(kind);
    pen.setLineDash(kind === "line" ? [] : [6, 4]);
    strokeThrough(pen, [start, end], lineWidth);
  }
  pen.setLineDash([]);
  return guides;
}

/** A dashed line before the first tick after each break. Returns where they are. */
function drawBreaks(frame, series) {
  const { pen } = frame;
  const places = series.breaks.map((row) => frame.x(row - 0.5)).filter((x) => x >= 0 && x <= frame.width);
  pen.strokeStyle = colour("break");
  pen.setLineDash([3, 3]);
  places.forEach((x) => strokeThrough(pen, [0, frame.height].map((y) => ({ x, y })), 2));
  pen.setLineDash([]);
  return places;
}

const outlineOf = ({ example, points }) => (example.length > 0 ? example : points);

/** Its key points, joined, or else the example that it looks like. A candlestick has a box, which hides no candle. */
function drawShape(frame, match, lineWidth, radius) {
  const { pen, x } = frame;
  const spots = match.points.map((point) => place(frame, point));
  pen.strokeStyle = colour(match.example.length > 0 ? "example" : "match");
  if (match.candles > 0) {
    const [left, right] = [x(match.firstRow - 0.5) - 1, x(match.firstRow + match.candles - 0.5) + 1];
    const [top, bottom] = rangeOf(spots.slice(0, 2).map((spot) => spot.y));
    pen.lineWidth = lineWidth * 0.75;
    pen.beginPath();
    pen.roundRect(left, top - radius, right - left, bottom - top + 2 * radius, 3);
    pen.stroke();
  } else {
    strokeThrough(pen, outlineOf(match).map((point) => place(frame, point)), lineWidth);
  }
  drawRings(pen, spots.slice(match.candles > 0 ? 2 : 0), "match", radius);
}

/** Its forward ticks, and its trade: an arrowhead at the entry, up for long, and a square at the exit. */
function drawAftermath(frame, { forward, fills }, lineWidth, radius) {
  const { pen } = frame;
  drawRings(pen, forward.map((point) => place(frame, point)), "forward", radius);
  if (fills.length > 0) {
    const [entry, exit] = fills.map((fill) => place(frame, fill));
    const [side, tip] = [radius + 1, (entry.remark === "long" ? -1 : 1) * (radius + 1)];
    pen.strokeStyle = pen.fillStyle = colour("trade");
    strokeThrough(pen, [entry, exit], lineWidth * 0.75);
    pen.beginPath();
    [[-side, -tip], [side, -tip], [0, tip]].forEach(([right, down]) => pen.lineTo(entry.x + right, entry.y + down));
    pen.fill();
    pen.fillRect(exit.x - radius + 1, exit.y - radius + 1, 2 * radius - 2, 2 * radius - 2);
  }
}

function drawRings(pen, spots, name, radius) {
  pen.fillStyle = colour(name);
  spots.forEach((spot) => fillDot(pen, spot, radius));
  pen.fillStyle = colour("panel");
  spots.forEach((spot) => fillDot(pen, spot, radius / 2));
}

function strokeThrough(pen, spots, lineWidth) {
  pen.lineWidth = lineWidth;
  pen.beginPath();
  spots.forEach(({ x, y }) => pen.lineTo(x, y));
  pen.stroke();
}

function fillDot(pen, { x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Empties a canvas, and gives it a pixel for each of the screen's. */
function penOf(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = "round";
  return { pen, width, height };
}

/** What lies under a match: the volume, the candles if the ticks are bars, and the indicators among them. */
function drawPrices(frame, series, ticks, lineWidth) {
  drawIndicators({ ...frame, y: drawVolume(frame, ticks) }, indicatorsAt(series, "volume"), ticks, 1);
  drawIndicators(frame, indicatorsAt(series, "price"), ticks, lineWidth);
  if (series.hasBars) {
    drawCandles(frame, ticks);
  }
}

/**
 * The lowest and highest price of some ticks and of a match's own marks, never the same. Indicators widen it, but not
 * so far as to flatten the prices.
 */
function priceRange(series, ticks, match) {
  const marks = match ? [...match.points, ...match.levels, ...match.example].map((mark) => mark.value) : [];
  const [lowest, highest] = rangeOf([...marks, ...ticks.flatMap((tick) => [tick.low, tick.high])]);
  const [under, over] = rangeOf(valuesOf(indicatorsAt(series, "price"), ticks));
  const reach = (highest - lowest) / 2;
  const [low, high] = [clamp(under, lowest - reach, lowest), clamp(over, highest, highest + reach)];
  if (lowest > highest) {
    return [0, 1];
  }
  const least = (Math.max(high, -low) || 1) * (high > low ? 1e-12 : 0.01);
  return high - low < least ? [low - least / 2, high + least / 2] : [low, high];
}
