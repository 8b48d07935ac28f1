// The mean return on the way to the horizon, after a match and after any tick, as two lines.

const PATH_BOX = { left: 12, top: 10, right: 240, bottom: 130 };

function showPath({ end, stages }, name) {
  const { left, top, right, bottom } = PATH_BOX;
  const all = [[0, 0, 0], ...stages];
  const percents = all.flatMap(([, mean, base]) => [mean, base]);
  const [low, high] = [Math.min(...percents), Math.max(...percents)];
  const x = (share) => left + share * (right - left);
  const y = (percent) => (high > low ? bottom - ((percent - low) * (bottom - top)) / (high - low) : (top + bottom) / 2);
  const [lastShare, ...ends] = all.at(-1);
  const isWhole = lastShare >= 1;
  // The figures at the ends of the lines are pushed apart, to be read.
  const push = Math.max(0, 14 - Math.abs(y(ends[0]) - y(ends[1]))) * (ends[0] >= ends[1] ? 0.5 : -0.5);
  const lines = ["after-match", "after-any"].flatMap((name, index) => [
    svg("polyline", { class: name, points: all.map((stage) => `${x(stage[0])},${y(stage[index + 1])}`).join(" ") }),
    svg(
      "text",
      { class: name, x: x(lastShare) + 6, y: y(ends[index]) + 4 + (index === 0 ? -push : push) },
      // A figure at the end of a line that stops short would pass for the one at the horizon.
      isWhole ? spellPercent(ends[index], placesFor(high - low)) : "",
    ),
  ]);
  showText("path-heading", `Mean path after ${name}`);
  showText("path-note", describePath(stages, end, isWhole));
  byId("path").replaceChildren(
    svg("line", { x1: left, x2: right, y1: y(0), y2: y(0) }),
    svg("text", { x: left, y: bottom + 20 }, "match"),
    svg("text", { x: right, y: bottom + 20, "text-anchor": "end" }, `${end} later`),
    ...(stages.length > 0 ? lines : []),
  );
}

/** Each stage is the mean of the matches that have prices so far, so they may grow fewer on the way. */
function describePath(stages, end, isWhole) {
  if (stages.length === 0) {
    return "No match has enough prices after it yet.";
  }
  const [[, , , first], [, , , last, horizon]] = [stages[0], stages.at(-1)];
  const count = first === last ? spellCount(last, "match") : `${spellNumber(last)} of its ${spellCount(first, "match")}`;
  return `The line ends after ${horizon}, for ${count}.${isWhole ? "" : ` None reaches ${end}.`}`;
}
