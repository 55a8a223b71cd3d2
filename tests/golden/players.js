import { NO_INPUT } from '../../src/sim/game.ts';
import { between, createRandom, shuffled } from '../../src/sim/random.ts';
import { sloppy } from '../bots/basket-bots.js';
import { look } from '../bots/basket-play.js';
import { copyOf } from '../bots/dream-moves.js';
import { createDreamer } from '../bots/dreamer.js';
import { newestKinds, wares } from '../bots/farm-bots.js';
import { ROUTES } from '../bots/routes/index.js';

// Each player gets a state of its own, and `play`, which steps that state and records the input.

function catchTreats(state, play) {
  const bot = sloppy(1);
  const random = createRandom(1);
  // Keys, then a finger, then a stick.
  while (state.lives > 0 && state.ticks < 60 * 60) play(bot(look(state)));
  while (state.lives > 0) {
    const pointer = { x: between(random, 0, state.field.width), y: 400 };
    const input = state.ticks % 200 < 100 ? { pointer } : { stick: between(random, -1, 1) };
    for (let tick = 0; tick < 20; tick++) play(input);
  }
  for (let tick = 0; tick < 120; tick++) play({});
}

function growASeason(state, play) {
  const wait = (ticks, input = {}) => Array.from({ length: ticks }, () => play(input));
  const send = (command) => play({ commands: [command] });

  function tend() {
    const { plots, visitor } = state.garden;
    const plot = plots.findIndex((plant, each) => !plant || plant.water === 0 || visitor?.plot === each);
    if (plot >= 0) play({ pressed: [`kind${state.kinds.indexOf(newestKinds(state)[plot])}`, `plot${plot}`] });
    wait(70);
  }

  while (state.wave <= 6) {
    for (let turn = 0; turn < 20; turn++) tend();
    play({ pressed: ['dig'], held: ['dig'] });
    wait(100, { held: ['dig'] });
    while (state.phase === 'growing') tend();
    wait(240);
    send({ type: 'toggleShop' });
    for (const { price: _, ...purchase } of wares(state)) send(purchase);
    send({ type: 'leaveResults' });
    if (state.phase === 'growing') continue;
    wait(480);
    send({ type: 'leaveResults' });
  }
}

/** Ticks to stand at a lamp. Where the dreamer sees no way on, nightmares and beds are elsewhere a moment later. */
const PAUSES = [0, 40, 90, 150, 220];

function dreamToTheEnd(state, play) {
  /** The dreamer plans on a copy, since it steps a state for itself. */
  function plan(errand) {
    for (const pause of PAUSES) {
      const dreamer = createDreamer(copyOf(state), undefined, pause === PAUSES.at(-1) ? undefined : 500);
      let waited = 0;
      try {
        dreamer.waitWhile(() => waited++ < pause);
        errand(dreamer);
      } catch (error) {
        if (pause === PAUSES.at(-1)) throw error;
        continue;
      }
      dreamer.inputs.forEach(play);
      return;
    }
  }

  function crossRoom(route) {
    for (const index of state.level.room.sections.keys()) plan((dreamer) => dreamer.cross(index, route));
  }

  crossRoom({});
  for (const [room, route] of Object.entries(ROUTES)) {
    plan((dreamer) => dreamer.enter(room));
    crossRoom(route);
    plan((dreamer) => dreamer.enter('hub'));
  }
  plan((dreamer) => dreamer.enter('lair'));
  plan((dreamer) => dreamer.beatLunafur());
}

/** Gets hurt, falls and faints, which the dreamer never does. */
function blunder(_, play) {
  const random = createRandom(2);
  for (let turn = 0; turn < 300; turn++) {
    const held = shuffled(random, ['left', 'right', 'right', 'right', 'jump', 'jump', 'swing']).slice(0, 2);
    play({ held, pressed: held });
    for (let tick = 1; tick < 18; tick++) play({ ...NO_INPUT, held });
  }
}

const blunderIn = (room) => ({ game: 'dreams', start: { seed: 2, progress: { room } }, player: blunder });

export const PLAYERS = {
  'basket-wide': { game: 'basket', start: { seed: 1, shape: 'wide' }, player: catchTreats },
  'basket-tall': { game: 'basket', start: { seed: 2, shape: 'tall' }, player: catchTreats },
  'farm-season': { game: 'farm', start: { seed: 1 }, player: growASeason },
  'dreams-whole': { game: 'dreams', start: { seed: 1 }, player: dreamToTheEnd },
  'dreams-gaps': blunderIn('gaps'),
  'dreams-fight': blunderIn('fight'),
  'dreams-lair': blunderIn('lair'),
};
