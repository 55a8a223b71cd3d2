const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', jump: ' ', swing: 'x' };

/** Turns a bot's inputs into what fingers do: the keys to let go and to press, and then ticks to wait. */
export function keystrokes(inputs) {
  const strokes = [];
  let down = [];
  for (const { held, pressed } of inputs) {
    const up = down.filter((action) => !held.includes(action) || pressed.includes(action));
    const fresh = held.filter((action) => !down.includes(action) || pressed.includes(action));
    down = held;
    if (up.length + fresh.length === 0 && strokes.length > 0) strokes.at(-1).ticks += 1;
    else
      strokes.push({
        up: up.map((action) => KEYS[action]),
        down: fresh.map((action) => KEYS[action]),
        ticks: 1,
      });
  }
  return [...strokes, { up: down.map((action) => KEYS[action]), down: [], ticks: 0 }];
}
