import { expect } from '@playwright/test';
import { writeLink } from '../../src/games/dreams/maker/link/link.ts';
import { starterPlan } from '../../src/games/dreams/maker/plan/starter.ts';
import { pack, unpack } from '../../src/games/dreams/maker/shelf/packing.ts';
import { keystrokes } from '../bots/dream-keys.js';
import { winMadeRoom } from '../bots/made-room.js';

export const PLAN = starterPlan(['sparkly', 'rainbow', 'mountain']);
export const NAME = 'The Sparkly Rainbow Mountain';

const inputs = winMadeRoom(PLAN);
export const FINISH = {
  ticks: inputs.length,
  seats: [{ isGentle: false }],
  ghost: inputs.map((input) => [1, input]),
};
export const CODE = writeLink({ plan: PLAN, ...FINISH });

/** The stored text of a shelf. Each room is the starter, with these changes. */
export function shelfSave(...rooms) {
  const data = rooms.map(({ plan = PLAN, finish = null, ...rest }, index) => ({
    history: [[`room${index}`, 1]],
    at: rooms.length - index,
    ...pack({ plan, finish }),
    isRemoved: false,
    ...rest,
  }));
  return JSON.stringify({ version: 1, data });
}

export const roomsOf = async (game) => ((await game.stored('dreams-shelf')) ?? []).map(unpack);

/** On the top screen. */
export const button = (page, name) =>
  page.getByRole('button', { name, exact: true }).and(page.locator(':not([inert] *)'));

/** By the keyboard, which has no double taps to wait out. */
export async function press(page, ...names) {
  for (const name of names) {
    await expect(page.locator('[data-deaf]:not([inert])')).toHaveCount(0);
    await button(page, name).first().press('Space');
  }
}

/** Plays a bot's inputs from a run's first tick. `hands` hold and let go of its keys. */
export async function playInputs(game, list, hands) {
  for (const { up, down, ticks } of keystrokes(list)) {
    for (const key of up) await hands.up(key);
    for (const key of down) await hands.down(key);
    await game.ticks(ticks);
  }
}

export async function winStarter(page, game) {
  await game.expectScreen('playing');
  await game.firstTick();
  await playInputs(game, inputs, page.keyboard);
  await game.expectScreen('results');
}
