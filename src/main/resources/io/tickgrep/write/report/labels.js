// Names the parts of the chosen match, with labels that stay inside the plot and clear of each other.

const LABEL_GAP = 9;
const LABEL_TIERS = 4;
/** How far from its line a name may be. */
const TAG_GAPS = [2, LABEL_GAP, 20, 36];
const STRIP_WIDTH = 6;
/** In a plot that is narrower or lower than this, a label that would cover prices gives way to a number. */
const ROOMY_PLOT = { width: 600, height: 300 };
/** There labels would crowd out the prices, unless they are few. */
const LEAST_WIDTH_PER_LABEL = 75;

class Labels {
  #layer;
  #width;
  #height;
  #taken;
  #prices;
  /** Each spot that is some way from its label, and where that went. */
  placed = [];
  /** How many key points in view have only their number. */
  numbered = 0;

  /** Empties the layer. Labels keep clear of the spots, and of the ticks and the outline where they can. */
  constructor(layer, frame, spots, ticks, outline) {
    layer.replaceChildren();
    this.#layer = layer;
    this.#width = frame.width;
    this.#height = frame.height;
    this.#prices = [...priceBoxes(frame, ticks), ...outlineBoxes(outline)];
    this.#taken = spots.map(({ x, y }) => ({ left: x - 5, top: y - 5, width: 10, height: 10 }));
  }

  /**
   * Spots are {x, y, label, text, time, kind}, in order, and may have isTop. Those at one place share a label. One that
   * finds no room gets its number in the list under the chart.
   */
  nameSpots(spots) {
    const merged = mergeSpots(spots.map((spot, index) => ({ ...spot, number: index + 1 })));
    const inView = merged.filter(({ x }) => x >= -1 && x <= this.#width + 1);
    const isTall = this.#height >= ROOMY_PLOT.height;
    const roomy = isTall && this.#width >= ROOMY_PLOT.width;
    const few = inView.length * LEAST_WIDTH_PER_LABEL <= this.#width;
    const avoided = roomy ? [] : this.#prices;
    for (const spot of inView) {
      const boxes = (size) => boxesFor(merged, merged.indexOf(spot), size, this.#width);
      const label = element("div", "", `label ${spot.kind}`);
      label.append(element("b", spot.label), ` ${spot.text}`, element("small", isTall ? spot.time : ""));
      let box = (roomy || few) && this.#put(label, boxes, avoided);
      if (!box) {
        this.numbered++;
        box = this.#put(element("div", spot.number, `number ${spot.kind}`), boxes);
      }
      if (box) {
        this.placed.push({ spot, box });
      }
    }
  }

  /** Puts a name along the part of a line that is in view, as near its start and as close to it as there is room. */
  nameLine({ kind, text, start, end }) {
    const [from, to] = [start.x, end.x].map((x) => clamp(x, 0, this.#width));
    const shareAt = (x) => (x - start.x) / (end.x - start.x);
    const [first, last] = start.x === end.x ? [0, 1] : [shareAt(from), shareAt(to)];
    const spots = [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1]
      .map((step) => first + step * (last - first))
      .filter((share) => share >= 0 && share <= 1)
      .map((share) => ({ x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) }));
    const boxesAt = (spot, size, gap) =>
      [spot.y - size.height - gap, spot.y + gap].flatMap((top) =>
        [spot.x + 4, spot.x - size.width - 4]
          .map((left) => clamp(left, 0, this.#width - size.width))
          .map((left) => ({ ...size, top, left, spot, gap })),
      );
    const boxes = (size) => TAG_GAPS.flatMap((gap) => spots.flatMap((spot) => boxesAt(spot, size, gap)));
    const box = this.#put(element("div", text, `tag ${kind}`), boxes);
    if (box?.gap > LABEL_GAP) {
      this.placed.push({ spot: box.spot, box });
    }
  }

  /** Takes the first free one of the boxes for its size, and returns that. */
  #put(label, boxes, avoided = []) {
    this.#layer.append(label);
    const clearOf = (others) => (each) => !others.some((other) => overlap(each, other));
    const free = boxes({ width: label.offsetWidth, height: label.offsetHeight })
      .filter((each) => each.top >= 0 && each.top + each.height <= this.#height)
      .filter(clearOf([...this.#taken, ...avoided]));
    const box = free.find(clearOf(this.#prices)) ?? free[0];
    if (box) {
      Object.assign(label.style, { left: `${box.left}px`, top: `${box.top}px` });
      this.#taken.push(box);
    } else {
      label.remove();
    }
    return box;
  }
}

/** What the ticks cover, in upright strips. */
function priceBoxes({ x, y }, ticks) {
  const strips = new Map();
  for (const tick of ticks) {
    const left = Math.floor(x(tick.row) / STRIP_WIDTH) * STRIP_WIDTH;
    const [high, low] = strips.get(left) ?? [tick.high, tick.low];
    strips.set(left, [Math.max(high, tick.high), Math.min(low, tick.low)]);
  }
  return [...strips].map(([left, [high, low]]) => ({ left, top: y(high), width: STRIP_WIDTH, height: y(low) - y(high) }));
}

/** What the line from spot to spot covers. */
function outlineBoxes(spots) {
  return spots.slice(1).flatMap((to, index) => {
    const from = spots[index];
    const steps = Math.min(100, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIP_WIDTH));
    const along = (part, step) => from[part] + ((to[part] - from[part]) * step) / steps;
    const boxAt = (_, step) => ({ left: along("x", step), top: along("y", step), width: 0, height: 0 });
    return Array.from({ length: steps }, boxAt);
  });
}

function mergeSpots(spots) {
  const merged = [];
  for (const spot of spots) {
    const last = merged.at(-1);
    if (last?.x === spot.x && last.y === spot.y) {
      last.label += `, ${spot.label}`;
    } else {
      merged.push(spot);
    }
  }
  return merged;
}

/** Whether a spot lies above its neighbours, so that the free side is its top. */
function isPeak(spots, index) {
  const neighbours = [spots[index - 1], spots[index + 1]].filter(Boolean);
  return neighbours.reduce((sum, other) => sum + other.y - spots[index].y, 0) >= 0;
}

/** The places that a label may take, best first: on the spot's free side, ever further off, then on the other. */
function boxesFor(spots, index, size, plotWidth) {
  const spot = spots[index];
  const above = spot.isTop ?? isPeak(spots, index);
  // The share of the label that lies left of its spot. The first leans left, to leave room for those to come.
  const shares = index === 0 && spots.length > 1 ? [0.8, 1, 0.5, 0.2, 0] : [0.5, 0.2, 0, 0.8, 1];
  const boxes = [];
  for (const up of [above, !above]) {
    for (let tier = 0; tier < LABEL_TIERS; tier++) {
      const distance = LABEL_GAP + (tier * (size.height + 4)) / 2;
      const top = up ? spot.y - distance - size.height : spot.y + distance;
      for (const share of shares) {
        boxes.push({ ...size, top, left: clamp(spot.x - size.width * share, 0, plotWidth - size.width) });
      }
    }
  }
  return boxes;
}

function overlap(one, other) {
  return (
    one.left < other.left + other.width + 2 &&
    other.left < one.left + one.width + 2 &&
    one.top < other.top + other.height + 2 &&
    other.top < one.top + one.height + 2
  );
}
