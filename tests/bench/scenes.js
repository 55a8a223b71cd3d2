import { expect } from '@playwright/test';
import { JOURNEY } from '../../src/games/basket/adventure/journey.ts';
import { createState as createBasket } from '../../src/games/basket/rules/state.ts';
import { step as stepBasket } from '../../src/games/basket/rules/step.ts';
import { step as stepDream } from '../../src/games/dreams/rules/step.ts';
import { createState as createFarm } from '../../src/games/farm/rules/state.ts';
import { toTicks } from '../../src/sim/game.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { expert, inputsFor } from '../bots/adventurer.js';
import { sharp } from '../bots/basket-bots.js';
import { look } from '../bots/basket-play.js';
import { createDreamer, newDream, progressAt } from '../bots/dreamer.js';
import { ROUTES } from '../bots/routes/index.js';
import { FULL } from '../games/farm/home/gardens.js';
import { runSave } from '../support/saves.js';

// A scene is a page, its saves, the button that starts it and any to press `first`, an input for each tick, and the tick
// to measure from. Its `keys` can put others in place of each key that the inputs press.

export const BASELINE = { path: '/' };

const WAIT = 920;
const idle = (ticks) => Array(ticks).fill(NO_INPUT);
const saved = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data.state, `daydream-arcade:${name}`);

/** Two minutes into Funky Land, with the first seed on which a sharp player is still catching by then. */
function basket(seed = 1) {
  const [state, bot, inputs] = [createBasket(seed, 'wide'), sharp(seed), []];
  while (state.lives > 0 && inputs.length < toTicks(135)) {
    inputs.push({ ...NO_INPUT, ...bot(look(state)) });
    stepBasket(state, [inputs.at(-1)]);
  }
  if (state.lives === 0) return basket(seed + 1);
  return { path: `/basket/funky?seed=${seed}`, button: /start/i, inputs, from: toTicks(120) };
}

/** The last part of a stop of the adventure, played by the expert bot. */
function stop(id) {
  const index = JOURNEY.findIndex((station) => station.id === id);
  const ordinary = Object.fromEntries(JOURNEY.slice(0, index).map((station) => [station.id, 1]));
  return {
    path: '/basket/adventure',
    saves: { 'basket-adventure': JSON.stringify({ version: 1, data: { ordinary, gentle: {} } }) },
    first: `[data-stop="${id}"]`,
    button: 'Go!',
    inputs: inputsFor(JOURNEY[index], 'wide', expert()),
    from: toTicks(36),
  };
}

/** Five kinds in bloom, one of them rare, at a second of the rainy wave, with the farmer pacing the row. */
function garden(second) {
  const state = createFarm(1);
  const kinds = ['daisy', 'rose', 'lavender', 'sunflower', 'tulip'];
  Object.assign(state, { wave: 2, stars: [3], kinds });
  state.garden.ticks = toTicks(second) - WAIT;
  state.garden.plots = kinds.map((kind) => ({
    kind,
    stage: 'flower',
    water: 1,
    isRare: kind === 'rose',
    made: 0,
  }));
  const inputs = idle(WAIT * 2).map((input, tick) => ({
    ...input,
    held: [tick % 240 < 120 ? 'left' : 'right'],
  }));
  return { path: '/farm', saves: { farm: runSave(state) }, button: /^Continue/, inputs, from: WAIT };
}

/** Every decoration, flower and animal at home. */
const home = () => ({
  path: '/farm/home',
  saves: { 'farm-home': JSON.stringify({ version: 1, data: FULL }) },
});

/** P.J. waits at his checkpoint, and then `plan` gives his inputs. */
function dream(progress, plan) {
  const state = newDream(progress);
  const assists = { endlessClouds: false, noDamage: true };
  const saves = {
    dreams: runSave(state.progress, 2),
    'dreams-assists': JSON.stringify({ version: 1, data: assists }),
  };
  state.assists = assists;
  for (const input of idle(WAIT)) stepDream(state, [input]);
  const inputs = [...idle(WAIT), ...plan(state)];
  return { path: '/dreams?seed=1', saves, button: /^Continue/, inputs, from: WAIT };
}

/** The third phase, with P.J. running to and fro, jumping, making clouds and swinging. */
function lair() {
  return dream({ room: 'lair', keys: ['gaps', 'tower', 'fight'], cracks: 2 }, () =>
    idle(WAIT).map((input, tick) => {
      const pressed = { 0: ['jump'], 20: ['jump'], 45: ['swing'] }[tick % 60] ?? [];
      return { ...input, pressed, held: [tick % 240 < 120 ? 'right' : 'left', 'jump', ...pressed] };
    }),
  );
}

/** The same for two, with his sister running the other way. */
function lairForTwo() {
  const keys = {
    ArrowLeft: ['a', 'ArrowRight'],
    ArrowRight: ['d', 'ArrowLeft'],
    ' ': ['w', 'ArrowUp'],
    x: ['s', 'ArrowDown'],
  };
  const scene = lair();
  const check = (page) => expect(page.locator('[data-paired]')).toHaveCount(2);
  return { ...scene, path: `${scene.path}&players=2`, keys, check };
}

/** The bot crosses one section of a room. */
function crossing(room, section) {
  return dream(progressAt(room, section), (state) => {
    const dreamer = createDreamer(state);
    dreamer.cross(state.level.checkpoint, ROUTES[room]);
    return dreamer.inputs;
  });
}

/** The last moments before a door of the hub leads into its room. */
function door(room) {
  const progress = {
    ...progressAt('hub', 'doors'),
    padlocks: 3,
    keys: ['gaps', 'tower', 'fight'],
  };
  const scene = dream(progress, (state) => {
    const dreamer = createDreamer(state);
    dreamer.enter(room);
    return dreamer.inputs;
  });
  const check = async (page) => expect((await saved(page, 'dreams')).room).toBe(room);
  return { ...scene, from: scene.inputs.length - 5, check };
}

export const BUSIEST = {
  basket,
  unicorn: () => stop('unicorn-5'),
  witch: () => stop('witch-5'),
  farm: () => garden(72),
  home,
  lair,
  wind: () => crossing('gaps', 'wind'),
  fog: () => crossing('gaps', 'fog'),
  woods: () => crossing('woods', 'moths'),
  two: lairForTwo,
};

/** Moments at which new pictures are needed. */
export const CHANGES = {
  'farm dusk': () => garden(137.3),
  ...Object.fromEntries(
    ['gaps', 'tower', 'fight', 'lair'].map((room) => [`door to ${room}`, () => door(room)]),
  ),
};
