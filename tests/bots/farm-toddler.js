import { hud } from '../../src/games/farm/rules/hud.ts';
import { step } from '../../src/games/farm/rules/step.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { between, createRandom, shuffled } from '../../src/sim/random.ts';

const PLOT_TAPS = ['plot0', 'plot1', 'plot2', 'plot3', 'plot4'];
/** Also what only a keyboard offers, and `null` for the sky. */
const STRAY_TAPS = [
  ...PLOT_TAPS,
  'kind0',
  'kind1',
  'nextKind',
  'dig',
  'shop',
  'left',
  'right',
  null,
  null,
  null,
];

/**
 * A small child. She acts on what she saw 1.5 to 3 seconds ago, one tap in three lands anywhere, and she presses
 * for up to a second and a half. Returns a function that plays until her next wave has ended, and gives its events.
 */
export function toddler(state, seed, { strays = 1 / 3 } = {}) {
  const random = createRandom(seed);
  const anyOf = (items) => shuffled(random, items)[0] ?? null;
  const tick = (input) => step(state, [{ ...NO_INPUT, ...input }]);
  let finger = { action: null, ticks: 0 };

  function nextTap({ planted, thirsty, visitorPlot }) {
    if (between(random, 0, 1) < strays) return anyOf(STRAY_TAPS);
    return anyOf(PLOT_TAPS.filter((_, plot) => !planted[plot] || thirsty[plot] || visitorPlot === plot));
  }

  function act() {
    const seen = hud(state);
    const events = [];
    for (let wait = toTicks(between(random, 1.5, 3)); wait > 0; wait--)
      events.push(...tick({ held: finger.action && finger.ticks-- > 0 ? [finger.action] : [] }));
    if (seen.phase === 'choosing') return tick({ commands: [{ type: 'pick', ware: anyOf(seen.offer) }] });
    if (seen.phase !== 'growing') return tick({ commands: [{ type: 'leaveResults' }] });
    finger = { action: nextTap(seen), ticks: toTicks(between(random, 0.2, 1.5)) };
    const down = finger.action ? [finger.action] : [];
    return [...events, ...tick({ pressed: down, held: down })];
  }

  return () => {
    const events = [];
    while (!events.some(({ type }) => type === 'waveEnded')) events.push(...act());
    return events;
  };
}
