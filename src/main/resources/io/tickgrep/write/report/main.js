// Fills the page from the run's data, and keeps the gallery, the list, the chart and the table in step.

const run = JSON.parse(byId("data").textContent);
const allSeries = run.series.map((data) => new Series(data, run.symbolCount > 1 ? "(empty)" : "All rows"));
const newestFirst = run.matches.map(([series, drawing, closeUp]) => allSeries[series].addMatch(drawing, closeUp));
const allMatches = allSeries.flatMap((series) => series.matches.sort((left, right) => left.number - right.number));
const symbolList = new SymbolList(allSeries, chooseSeries);
const table = new MatchTable(arrangeColumns(run.columns, allMatches, allSeries.length > 1), chooseMatch);
const statistics = new StatisticsPanel(run);
const gallery = new Gallery(newestFirst, run.columns, openFromGallery, (filters) => statistics.turnTo(filters));
let shownSeries = null;
let chart = null;
/** The gallery's matches, while the table lists them in its order. */
let fromGallery = null;
let galleryScroll = 0;

/** The address names the view, so that Back leads from a chart to the gallery. */
function showPage() {
  const wanted = location.hash ? location.hash === "#/gallery" : run.scan;
  const inGallery = Boolean(wanted) && !gallery.isEmpty;
  byId("gallery").hidden = !inGallery;
  byId("charts").hidden = inGallery;
  byId("to-gallery").setAttribute("aria-current", inGallery);
  byId("to-charts").setAttribute("aria-current", !inGallery);
  if (inGallery) {
    scrollTo(0, galleryScroll);
  }
}

function openFromGallery(match) {
  galleryScroll = scrollY;
  history.pushState(null, "", "#/charts");
  showPage();
  byId("all-symbols").checked = true;
  fromGallery = gallery.shown;
  showMatches();
  chooseMatch(match);
  statistics.turnTo(match);
  byId("chart").focus({ preventScroll: true });
  byId("chart-panel").scrollIntoView({ block: "nearest" });
}

function showSeries(series) {
  shownSeries = series;
  symbolList.mark(series);
  showText("symbol-name", series.name);
  showText("symbol-facts", `${spellCount(series.size, series.hasBars ? "bar" : "tick")} · ${spellCount(series.matchCount, "match")}`);
  showMatchFacts(null);
  chart?.destroy();
  showNoChart(series.hasPrices ? "" : "There are no prices to chart.");
  chart = series.hasPrices ? new PriceChart(byId("chart"), series, showView, chooseMatch) : null;
}

function showNoChart(reason) {
  showText("no-chart", reason);
  ["chart", "chart-buttons", "chart-footer"].forEach((id) => (byId(id).hidden = Boolean(reason)));
}

function showView({ from, to, ticks, drawn, numbered }) {
  const thinned = `· Thinned to ${spellNumber(drawn)} of ${spellCount(ticks, "tick")}, keeping highs and lows`;
  showText("view", `${from} to ${to}`);
  showText("thinned", drawn < ticks ? thinned : "");
  showText("numbered", numbered > 0 ? `· No room for ${spellCount(numbered, "label")}: see the list` : "");
}

function showMatches() {
  const everySymbol = byId("all-symbols").checked;
  const matches = everySymbol ? (fromGallery ?? allMatches) : (shownSeries?.matches ?? []);
  const found = everySymbol ? run.matchCount : (shownSeries?.matchCount ?? 0);
  const part = `${spellNumber(matches.length)} of ${spellNumber(found)} shown`;
  showText("match-facts", matches.length < found ? part : spellNumber(found));
  const none = found > 0 ? "This page leaves out the matches of this symbol." : "This symbol has no matches.";
  const empty = run.matchCount === 0 ? "Nothing matched. The summary says what was tried." : none;
  showText("no-matches", matches.length === 0 ? empty : "");
  byId("previous-match").disabled = byId("next-match").disabled = matches.length === 0;
  table.show(matches);
}

function chooseSeries(series) {
  showSeries(series);
  byId("all-symbols").checked = false;
  showMatches();
  table.mark(null);
}

/** Null chooses none, and shows the whole series. */
function chooseMatch(match) {
  if (match && match.series !== shownSeries) {
    showSeries(match.series);
  }
  table.mark(match);
  showMatchFacts(match);
  chart?.choose(match);
}

function listen() {
  const actions = {
    "previous-match": () => table.step(-1),
    "next-match": () => table.step(1),
    "zoom-in": () => chart?.zoom.scale(1 / 1.6),
    "zoom-out": () => chart?.zoom.scale(1.6),
    "zoom-reset": () => chooseMatch(null),
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
  const keys = {
    p: actions["previous-match"],
    n: actions["next-match"],
    "+": actions["zoom-in"],
    "=": actions["zoom-in"],
    "-": actions["zoom-out"],
    0: actions["zoom-reset"],
    Escape: actions["zoom-reset"],
    ArrowLeft: () => chart?.zoom.pan(-0.2),
    ArrowRight: () => chart?.zoom.pan(0.2),
  };
  onKeys(document, keys, (target) => !byId("charts").hidden && !target.matches("input[type=search]"));
  // A zoom by wheel moves no focus, so the keys would still be typed into the filter.
  byId("chart").addEventListener("wheel", () => byId("chart").focus({ preventScroll: true }), { passive: true });
  byId("all-symbols").addEventListener("change", () => {
    fromGallery = null;
    showMatches();
  });
  addEventListener("hashchange", showPage);
  new ResizeObserver(() => chart?.refresh()).observe(byId("chart"));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    chart?.refresh();
    gallery.refresh();
  });
}

showRun(run, allSeries, allMatches);
byId("views").hidden = gallery.isEmpty;
byId("symbols").hidden = allSeries.length === 0;
byId("scope").hidden = allSeries.length < 2 || allMatches.length === 0;
document.body.style.setProperty("--table-rows", Math.max(1, allMatches.length));
listen();
showPage();
if (allSeries.length > 0) {
  chooseSeries(allSeries[0]);
} else {
  showNoChart("The input has no ticks to chart.");
  showMatches();
}
