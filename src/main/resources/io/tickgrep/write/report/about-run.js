// What the page says of the run as a whole, and of what it leaves out.

function showRun(run, allSeries, allMatches) {
  document.title = `${run.title} · tickgrep`;
  showText("title", run.title);
  const matches = run.matchCount === 0 ? "No matches" : spellCount(run.matchCount, "match");
  const searched = `${matches} · ${spellCount(run.symbolCount, "symbol")} searched`;
  showText("totals", allSeries.length > 0 ? searched : "No ticks");
  showText("zone", allSeries.some((series) => series.hasInstants) ? `Times are in ${run.zone}` : "");
  byId("summary").append(...run.summary.split("\n").map((line) => element("p", line)));
  // Each option stays on one line with its value, which would otherwise break at any hyphen.
  byId("command").append(...run.command.match(/(--\S+ (?!-))?\S*\s*/g).map((words) => element("span", words)));
  showText("query", run.query);
  byId("query-panel").hidden = !run.query;
  showText("chart-note", run.chartNote);
  showText("left-out", describeLeftOut(run, allSeries, allMatches));
}

function describeLeftOut(run, allSeries, allMatches) {
  const parts = [
    [run.matchCount - allMatches.length, "match"],
    [run.symbolCount - allSeries.length, "symbol"],
    [run.edgeCount - run.edges.length, "rarer statistics row"],
    [run.columnCount - run.columns.length, "column"],
  ].filter(([count]) => count > 0);
  if (parts.length === 0) {
    return "";
  }
  const leftOut = `This page leaves out ${new Intl.ListFormat("en").format(parts.map((part) => spellCount(...part)))}.`;
  const rule = allMatches.length < run.matchCount ? "keeps the biggest and the newest matches" : "has every match";
  return `${leftOut} It ${rule} of the whole run.`;
}
