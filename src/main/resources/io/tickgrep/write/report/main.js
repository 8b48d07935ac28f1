// Fills the page from the run's data, and keeps the gallery, the list, the chart and the table in step.

const run = JSON.parse(byId("data").textContent);
const clock = new Clock(run);
const allSeries = run.series.map((data) => new Series(data, run, clock));
const newestFirst = run.matches.map(([series, drawing, closeUp]) => allSeries[series].addMatch(drawing, closeUp));
const allMatches = allSeries.flatMap((series) => series.matches.sort((left, right) => left.number - right.number));
const address = new Address(describePlace, goToPlace);
const symbolList = new SymbolList(allSeries, chooseSeries);
const table = new MatchTable(arrangeColumns(run.columns, allMatches, allSeries.length > 1), pickMatch, keepInStep);
const statistics = new StatisticsPanel(run);
const gallery = new Gallery(newestFirst, allSeries, openFromGallery, keepInStep);
const likeness = new LikenessPanel(gallery.shown);
const panes = new Panes(readIndicators(run.indicators));
let inGallery = false;
let shownSeries = null;
let chosenMatch = null;
let chart = null;
/** The matches that the table lists: "all", those of the "gallery" in its order, or else the shown symbol's. */
let listed = "";
let galleryScroll = 0;

function describePlace() {
  const shown = inGallery ? {} : { symbol: shownSeries?.name, match: chosenMatch?.number, listed };
  const kept = { scroll: scrollY, statistics: statistics.place, gallery: gallery.place };
  return {
    page: inGallery ? "gallery" : "charts",
    named: { ...gallery.filters, ...shown },
    kept: { ...kept, rows: chart && [chart.zoom.from, chart.zoom.to], sort: table.sort, symbols: symbolList.filter },
  };
}

function goToPlace({ page, named, kept }) {
  gallery.filters = named;
  showPage(!gallery.isEmpty && (page ? page === "gallery" : Boolean(run.scan)));
  if (!inGallery || !shownSeries) {
    const series = allSeries.find(({ name }) => name === named.symbol) ?? allSeries[0];
    symbolList.filter = kept.symbols ?? "";
    table.sort = kept.sort;
    showSeries(series);
    listMatches(named.listed ?? "");
    chooseMatch(series?.matches.find(({ number }) => String(number) === named.match) ?? null);
  }
  if (!inGallery && kept.rows) {
    chart?.zoom.toRows(...kept.rows);
  }
  gallery.place = kept.gallery ?? {};
  statistics.place = kept.statistics ?? {};
  if (!inGallery && chosenMatch) {
    byId("chart").focus({ preventScroll: true });
  }
  keepInStep();
  scrollTo(0, kept.scroll ?? 0);
}

function showPage(isGallery) {
  galleryScroll = inGallery ? scrollY : galleryScroll;
  inGallery = isGallery;
  byId("gallery").hidden = !inGallery;
  byId("charts").hidden = inGallery;
  byId("to-gallery").setAttribute("aria-current", inGallery);
  byId("to-charts").setAttribute("aria-current", !inGallery);
}

/** The statistics, the matches together and the address follow whatever the reader does. */
function keepInStep() {
  if (inGallery) {
    statistics.turnTo(gallery.filters, gallery.shown);
  } else {
    statistics.turnTo({}, chosenMatch ? [chosenMatch] : allMatches);
  }
  likeness.mark(inGallery ? null : chosenMatch);
  address.note();
}

function switchPage(isGallery) {
  if (isGallery !== inGallery) {
    address.advance(() => {
      showPage(isGallery);
      listMatches(listed);
      table.mark(chosenMatch);
      keepInStep();
      scrollTo(0, inGallery ? galleryScroll : 0);
    });
  }
}

function openFromGallery(match) {
  address.advance(() => {
    showPage(false);
    listMatches("gallery");
    chooseMatch(match);
    byId("chart").focus({ preventScroll: true });
    scrollTo(0, 0);
    revealChart();
  });
  dropRestOfClick();
}

/** There is none where the input had no ticks. */
function showSeries(series) {
  shownSeries = series;
  chart?.destroy();
  chart = null;
  if (!series) {
    showNoChart("The input has no ticks to chart.");
    return;
  }
  symbolList.mark(series);
  showText("symbol-name", series.name);
  showText("symbol-facts", `${spellCount(series.size, series.noun)} · ${spellCount(series.matchCount, "match")}`);
  showNoChart(series.hasPrices ? "" : "There are no prices to chart.");
  showReadout(series, null);
  chart = series.hasPrices ? new PriceChart(byId("chart"), panes, series, showView, chooseMatch) : null;
}

function showNoChart(reason) {
  showText("no-chart", reason);
  for (const id of ["chart", "panes", "readout", "chart-key", "chart-buttons", "chart-footer"]) {
    byId(id).hidden = Boolean(reason);
  }
}

function showView({ from, to, ticks, drawn, numbered }) {
  const thinned = `· Thinned to ${spellNumber(drawn)} of ${spellCount(ticks, shownSeries.noun)}, keeping highs and lows`;
  showText("view", `${from} to ${to}`);
  showText("thinned", drawn < ticks ? thinned : "");
  showText("numbered", numbered > 0 ? `· No room for ${spellCount(numbered, "label")}: see the list` : "");
  address.note();
}

function listMatches(which) {
  listed = which;
  const everySymbol = (byId("all-symbols").checked = Boolean(which));
  const matches = which === "gallery" ? gallery.shown : everySymbol ? allMatches : (shownSeries?.matches ?? []);
  const found = everySymbol ? run.matchCount : (shownSeries?.matchCount ?? 0);
  const part = `${spellNumber(matches.length)} of ${spellNumber(found)}`;
  showText("match-facts", matches.length < found ? part : spellNumber(found));
  const none = found > 0 ? "This page leaves out the matches of this symbol." : "This symbol has no matches.";
  const empty = run.matchCount === 0 ? "Nothing matched. The summary says what was tried." : none;
  showText("no-matches", matches.length === 0 ? empty : "");
  byId("previous-match").disabled = byId("next-match").disabled = matches.length === 0;
  table.show(matches);
}

function chooseSeries(series) {
  showSeries(series);
  listMatches("");
  chooseMatch(null);
}

/** Null chooses none, and shows the whole series. */
function chooseMatch(match) {
  if (match && match.series !== shownSeries) {
    showSeries(match.series);
  }
  chosenMatch = match;
  table.mark(match);
  showMatchFacts(match);
  keepInStep();
  chart?.choose(match);
}

/** From the table, which may be a screen away from the chart. */
function pickMatch(match) {
  chooseMatch(match);
  revealChart();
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
  onKeys(document, keys, (target) => !inGallery && !target.matches("input[type=search]"));
  // A zoom by wheel moves no focus, so the keys would still be typed into the filter.
  byId("chart").addEventListener("wheel", () => byId("chart").focus({ preventScroll: true }), { passive: true });
  byId("all-symbols").addEventListener("change", ({ target }) => listMatches(target.checked ? "all" : ""));
  byId("views").addEventListener("click", (event) => {
    event.preventDefault();
    switchPage(event.target === byId("to-gallery"));
  });
  for (const type of ["input", "click", "keyup", "toggle"]) {
    addEventListener(type, () => address.note(), { capture: true });
  }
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
address.follow();
