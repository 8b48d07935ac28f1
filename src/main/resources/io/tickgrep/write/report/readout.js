// The line over the chart that reads out the tick under the pointer. It has room of its own, so it covers nothing.

/** With no tick, it says how to get one. */
function showReadout(series, tick) {
  const how = matchMedia("(pointer: coarse)").matches ? "Tap" : "Point at";
  const parts = tick ? readingsOf(series, tick) : [element("span", `${how} the chart to read its prices.`, "quiet")];
  byId("readout").replaceChildren(...parts.flatMap((part) => [part, " "]));
  byId("chart-key").replaceChildren(
    ...series.indicators.map((indicator) => {
      const item = element("li", `${indicator.name} `, indicator.kind);
      item.append(element("b", tick ? spellIndicator(indicator, tick) : ""));
      return item;
    }),
  );
}

function readingsOf(series, tick) {
  const reading = (name, text) => {
    const part = element("span", name ? `${name} ` : "");
    part.append(element("b", text));
    return part;
  };
  const [O, H, L] = tick.spelled;
  const prices = series.hasBars ? { O, H, L, C: tick.price } : { "": tick.price };
  return [
    element("span", series.spellTime(tick, "")),
    ...Object.entries(prices).map(([name, price]) => reading(name, spellPrice(price))),
    ...(tick.volume > 0 ? [reading("volume", spellNumber(tick.volume))] : []),
  ];
}
