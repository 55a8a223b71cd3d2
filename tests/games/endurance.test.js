import { expect, it } from 'vitest';
import { createState as newBasket } from '../../src/games/basket/rules/state.ts';
import { step as stepBasket } from '../../src/games/basket/rules/step.ts';
import { ROOM_IDS } from '../../src/games/dreams/rooms/list.ts';
import { step as stepDreams } from '../../src/games/dreams/rules/step.ts';
import { KINDS } from '../../src/games/farm/rules/kinds.ts';
import { createState as newFarm } from '../../src/games/farm/rules/state.ts';
import { step as stepFarm } from '../../src/games/farm/rules/step.ts';
import { between, createRandom, shuffled } from '../../src/sim/random.ts';
import { newDream, seatsFor } from '../bots/dreamer.js';

const HOUR = 60 * 60 * 60;

/** Counts the values in a state, and throws at one that is not a number but should be. */
function sizeOf(state) {
  let size = 0;
  JSON.stringify(state, (key, value) => {
    if (Number.isNaN(value)) throw new Error(`${key} is NaN`);
    size += 1;
    return key === 'rooms' || key === 'room' ? null : value;
  });
  return size;
}

it.each([
  {
    name: 'Basket',
    step: stepBasket,
    states: () => [{ ...newBasket(1, 'wide'), lives: HOUR }],
    actions: ['left', 'right'],
    commands: [],
  },
  {
    name: 'Farm',
    step: stepFarm,
    states: () => [newFarm(1)],
    actions: ['left', 'right', 'tend', 'tend', 'dig', 'nextKind', 'plot0', 'plot4'],
    commands: [
      { type: 'leaveResults' },
      { type: 'undoPurchase' },
      { type: 'toggleShop' },
      { type: 'buyTool', tool: 'charm' },
      ...KINDS.map((kind) => ({ type: 'buyKind', kind })),
    ],
  },
  {
    name: 'Dreams',
    step: stepDreams,
    states: () => ROOM_IDS.map((room) => newDream({ room }, 1, seatsFor(room))),
    actions: ['left', 'right', 'right', 'jump', 'jump', 'swing'],
    commands: [],
  },
])(
  'an hour of random input to $name makes no NaN, and no list that keeps growing',
  ({ step, states, actions, commands }) => {
    const random = createRandom(1);
    const all = states();
    let largest = 0;
    for (const state of all) {
      for (let tick = 0; tick < HOUR / all.length; tick += 15) {
        const held = shuffled(random, actions).slice(0, between(random, 0, 3));
        const input = {
          held,
          pressed: [],
          commands: [],
          stick: between(random, -1, 1),
          pointer: { x: between(random, -500, 1500), y: 0 },
        };
        step(state, [
          {
            ...input,
            pressed: held,
            commands: shuffled(random, commands).slice(0, between(random, 0, 1.3)),
          },
        ]);
        for (let rest = 1; rest < 15; rest++) step(state, [input]);
        if (tick % 300 === 0) largest = Math.max(largest, sizeOf(state));
      }
    }
    // An hour is 216,000 ticks, so anything that grew with time would be far past this.
    expect(largest).toBeLessThan(1500);
  },
);
