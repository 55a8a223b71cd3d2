import { hud } from '../../src/games/farm/rules/hud.ts';
import { step } from '../../src/games/farm/rules/step.ts';
import { lessonFor } from '../../src/games/farm/screens/lesson.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { shop } from './farm-bots.js';

const KEYS = { plant: 'plant', water: 'water', offer: 'tend' };

/** The one press that a sign asks for. At a keyboard, each step towards its plot is a press of its own. */
function pressFor(seen, device) {
  const lesson = lessonFor(seen, 0);
  if (!lesson || !('plot' in lesson)) return lesson?.topic;
  if (device === 'touch') return `plot${lesson.plot}`;
  const steps = lesson.plot - seen.farmerPlots[0];
  if (steps === 0) return KEYS[lesson.topic];
  return steps < 0 ? 'left' : 'right';
}

/**
 * Plays a wave as a child who does only what the signs say, with one press every three seconds. She read the sign
 * `lag` seconds before she presses. Returns the wave's result, with every event.
 */
export function obeySigns(state, { device, lag = 0, opensShop = true }) {
  const log = [];
  function run(seconds, held = []) {
    for (let tick = 0; tick < toTicks(seconds) && state.phase === 'growing'; tick++)
      log.push(...step(state, [{ ...NO_INPUT, held, pressed: tick === 0 ? held : [] }]));
  }

  while (state.phase === 'growing') {
    run(2 - lag);
    const action = pressFor(hud(state), device);
    run(lag);
    if (action === 'shop' && opensShop) shop(state, ({ type }) => type === 'buyKind');
    const seconds = action === 'dig' ? 0.9 : 0.1;
    run(seconds, action && action !== 'shop' ? [action] : []);
    run(1 - seconds);
  }
  return { ...log.findLast(({ type }) => type === 'waveEnded'), log };
}
