// Chooses the ticks that the time axis names: every one that starts a period, for the shortest period that has room.
// Times are read as their clock shows them, so the browser's zone never shifts them.

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
/** Pixels left of the plot, into which the first name may reach. */
const PLOT_INSET = 22;
const CHARACTER_WIDTH = 7.5;
/** The room that a name takes on average, beyond its text. */
const AXIS_AIR = 24;
/** A view that holds the starts of so many months names no days. */
const FEWEST_MONTHS = 4;

const monthOf = (time) => MONTHS[time.slice(5, 7) - 1];
const spellDay = (time) => `${Number(time.slice(8, 10))} ${monthOf(time)}`;
const sameStart = (time, before, length) => time.slice(0, length) === before.slice(0, length);

/** Each speller is also given the time before, and names the year or the day where that has changed. */
const spellMonth = (time, before) => (sameStart(time, before, 4) ? monthOf(time) : time.slice(0, 4));
const spellClock = (end) => (time, before) =>
  sameStart(time, before, 10) ? time.slice(11, end) : spellDay(time);

const everyMonths = (months) => ({ spell: spellMonth, letters: 4, count: ({ month }) => Math.floor(month / months) });
const everyMillis = (spell, letters) => (length) => ({
  spell,
  letters,
  // Weeks start on Monday, and 1970 began on a Thursday.
  count: ({ millis }) => Math.floor((millis + 3 * DAY) / length),
});

const PERIODS = [
  ...[600, 240, 120, 60, 24, 12, 6, 3, 1].map(everyMonths),
  ...[14 * DAY, 7 * DAY, 2 * DAY, DAY].map(everyMillis(spellDay, 6)),
  ...[720, 360, 180, 60, 30, 15, 5, 2, 1].map((minutes) => minutes * MINUTE).map(everyMillis(spellClock(16), 6)),
  ...[30, 10, 5, 2, 1].map((seconds) => seconds * SECOND).map(everyMillis(spellClock(19), 8)),
  ...[100, 10, 1].map(everyMillis(spellClock(23), 12)),
];

function momentOf({ row, time: withOffset }) {
  const time = withoutOffset(withOffset);
  const date = new Date(time.length === 10 ? time : `${time}Z`);
  return { row, time, millis: date.getTime(), month: date.getUTCFullYear() * 12 + date.getUTCMonth() };
}

class TimeAxis {
  #series;
  #moments;

  constructor(series) {
    this.#series = series;
    this.#moments = series.ticks.every((tick) => ISO_TIME.test(tick.time)) ? series.ticks.map(momentOf) : [];
  }

  /** The rows to name between two rows on an axis so many pixels wide, each with its text. */
  marks(from, to, width) {
    const series = this.#series;
    const moments = this.#moments.slice(Math.max(0, series.indexAt(from) - 1), series.indexAt(Math.floor(to) + 1));
    const months = Math.abs(moments.at(-1)?.month - moments[0]?.month);
    let marks = [];
    for (const { spell, letters, count } of PERIODS) {
      const starts = [...moments.keys()].filter((at) => at > 0 && count(moments[at]) !== count(moments[at - 1]));
      const monthsWillDo = spell !== spellMonth && months >= FEWEST_MONTHS;
      if (monthsWillDo || starts.length > width / (letters * CHARACTER_WIDTH + AXIS_AIR)) {
        break;
      }
      // On a tie the longer period has the better names: those of months, where each tick is one.
      if (starts.length > marks.length) {
        marks = starts.map((at) => ({ row: moments[at].row, text: spell(moments[at].time, moments[at - 1].time) }));
      }
    }
    return withoutClashes(marks.length > 0 ? marks : this.#evenMarks(from, to, width), from, to, width);
  }

  /** For positions, and for a view in which the time never changes. */
  #evenMarks(from, to, width) {
    const series = this.#series;
    const ticks = series.ticksBetween(from, to);
    const longest = ticks.length === 0 ? 0 : series.spellTime(ticks.at(-1)).length;
    const count = Math.max(1, Math.floor(width / (3 * AXIS_AIR + CHARACTER_WIDTH * longest)));
    const chosen = Array.from({ length: count }, (_, place) => ticks[Math.floor((ticks.length * (place + 0.5)) / count)]);
    return [...new Set(chosen)].filter(Boolean).map((tick) => ({ row: tick.row, text: series.spellTime(tick) }));
  }
}

/** Where few ticks fall in a period its names may touch. Those of days and months then win over times of day. */
function withoutClashes(marks, from, to, width) {
  const x = (mark) => ((mark.row - from) * width) / (to - from);
  const half = (mark) => (mark.text.length * CHARACTER_WIDTH) / 2 + 2;
  const kept = [];
  for (const mark of [...marks].sort((left, right) => left.text.includes(":") - right.text.includes(":"))) {
    const clear = kept.every((other) => Math.abs(x(other) - x(mark)) >= half(other) + half(mark));
    if (clear && x(mark) + PLOT_INSET >= half(mark)) {
      kept.push(mark);
    }
  }
  return kept.sort((left, right) => left.row - right.row);
}
