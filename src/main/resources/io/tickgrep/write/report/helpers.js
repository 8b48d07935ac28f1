// Small helpers for elements, numbers and keys. Text reaches the page through textContent alone, never as markup.

const byId = (id) => document.getElementById(id);

function element(tag, text = "", className = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  made.className = className;
  return made;
}

function svg(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.textContent = text;
  return made;
}

/** Shows an element with this text, or hides it if there is none. */
function showText(id, text) {
  byId(id).textContent = text;
  byId(id).hidden = !text;
}

/** A colour of theme.css. */
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

const spellNumber = (number) => number.toLocaleString("en-US", { maximumSignificantDigits: 15 });

function spellCount(count, noun) {
  const ending = noun.endsWith("ch") ? "es" : "s";
  return `${spellNumber(count)} ${noun}${count === 1 ? "" : ending}`;
}

/** Enough for figures of this size: the returns of minutes are hundredths of a percent. */
const placesFor = (size) => clamp(1 - Math.floor(Math.log10(size)), 2, 4);

function spellPercent(percent, places = placesFor(Math.abs(percent) || 1)) {
  return `${percent > 0 ? "+" : ""}${percent.toFixed(places).replace("-", "−")}%`;
}

/** Of all the series, those that a typed text names. A whole name wins over those that only contain it. */
function seriesNamed(allSeries, typed) {
  const text = typed.trim().toLowerCase();
  const exact = allSeries.filter((series) => series.name.toLowerCase() === text);
  return new Set(exact.length > 0 ? exact : allSeries.filter((series) => series.name.toLowerCase().includes(text)));
}

/** Runs the action named by a key, unless the press is meant for the browser or, by default, for a control inside. */
function onKeys(target, actions, accepts = (focused) => focused === target) {
  target.addEventListener("keydown", (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (action && accepts(event.target) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}

/** The keys that move through a list, given a function that moves by a number of items. */
function listKeys(move) {
  return {
    ArrowUp: () => move(-1),
    ArrowDown: () => move(1),
    PageUp: () => move(-10),
    PageDown: () => move(10),
    Home: () => move(-Infinity),
    End: () => move(Infinity),
  };
}
