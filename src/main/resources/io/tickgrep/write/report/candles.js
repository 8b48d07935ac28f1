// Draws prices and volume. A frame is a pen with the size of its plot, and x(row) and y(price) to place things in it.

const LEAST_CANDLE_PITCH = 3;
/** The share of the plot's height that the largest volume takes. */
const VOLUME_SHARE = 0.15;

/** Joins the bars that have too little room each, and tells how many pixels a joined one has. */
function joinBars(frame, ticks) {
  const pitch = frame.x(1) - frame.x(0);
  const tickPitch = Math.max(pitch, (frame.x(ticks.at(-1)?.row) - frame.x(ticks[0]?.row)) / ticks.length || 0);
  // A thinned series has two ticks for each of its parts, which are joined unless each has room.
  const part = tickPitch > pitch && tickPitch < 4 * LEAST_CANDLE_PITCH ? 2 * tickPitch : 0;
  const rows = Math.ceil(Math.max(LEAST_CANDLE_PITCH, part) / pitch - 1e-9);
  const bars = [];
  for (const tick of ticks) {
    const row = Math.floor(tick.row / rows) * rows + (rows - 1) / 2;
    const bar = bars.at(-1);
    if (bar?.row === row) {
      bar.high = Math.max(bar.high, tick.high);
      bar.low = Math.min(bar.low, tick.low);
      bar.close = tick.close;
      bar.volume += (tick.volume - bar.volume) / ++bar.count;
    } else {
      bars.push({ ...tick, row, count: 1 });
    }
  }
  return { bars, width: clamp(Math.floor(Math.max(rows * pitch, tickPitch / 10) * 0.72), 2, 22) };
}

function drawCandles(frame, ticks) {
  const { pen, x, y } = frame;
  const { bars, width } = joinBars(frame, ticks);
  const [up, down] = [colour("up"), colour("down")];
  for (const bar of bars) {
    const middle = Math.floor(x(bar.row));
    const top = Math.round(y(Math.max(bar.open, bar.close)));
    const bottom = Math.round(y(Math.min(bar.open, bar.close)));
    pen.fillStyle = bar.close >= bar.open ? up : down;
    pen.fillRect(middle, y(bar.high), 1, y(bar.low) - y(bar.high));
    pen.fillRect(middle - (width >> 1), top, width > 2 ? width | 1 : width, Math.max(1, bottom - top));
  }
}

/** Joined bars show their mean volume. Returns how to place a volume. */
function drawVolume(frame, ticks) {
  const { pen, x, height } = frame;
  const { bars, width } = joinBars(frame, ticks);
  const most = Math.max(0, ...bars.map((bar) => bar.volume));
  pen.fillStyle = colour("volume");
  for (const bar of most > 0 ? bars : []) {
    const size = Math.ceil((bar.volume / most) * height * VOLUME_SHARE);
    pen.fillRect(Math.floor(x(bar.row)) - (width >> 1), height - size, width > 2 ? width | 1 : width, size);
  }
  return (volume) => height - (volume / most) * height * VOLUME_SHARE;
}
