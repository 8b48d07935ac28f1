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
