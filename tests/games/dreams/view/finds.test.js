import { expect, it, vi } from 'vitest';
import { FRIENDS, PROPS } from '../../../../src/games/dreams/art/friends/index.ts';
import { THINGS } from '../../../../src/games/dreams/art/things/index.ts';
import { TRICK_SOUNDS } from '../../../../src/games/dreams/audio/finds.ts';
import { loadRooms } from '../../../../src/games/dreams/room-loader.ts';
import { ROOM_IDS } from '../../../../src/games/dreams/rooms/list.ts';
import { residentsOf } from '../../../../src/games/dreams/rules/room/friends.ts';
import { FRIEND, TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { createResidents } from '../../../../src/games/dreams/view/friends/residents.ts';
import { drawTerrain } from '../../../../src/games/dreams/view/terrain.ts';
import { createPainter } from '../../../../src/runtime/canvas/create-painter.ts';
import { createSprites } from '../../../../src/runtime/canvas/sprites.ts';
import { boxAround } from '../../../../src/sim/box.ts';
import { newDream, progressAt } from '../../../bots/dreamer.js';
import { stubCanvas } from '../../../support/canvas.js';

const [ORDINARY, GENTLE] = [{ isGentle: false }, { isGentle: true }];

async function easelFor(state) {
  const { createCanvas, drawn } = stubCanvas();
  const { pictures } = await loadRooms(state);
  await vi.dynamicImportSettled();
  const canvas = createCanvas({ width: 960, height: 540 });
  const painter = createPainter(canvas.getContext('2d'), createSprites(pictures));
  painter.aim({ scale: 1, x: 0, y: 0 });
  return { painter, drawn };
}

it.each([
  ['an ordinary player', 'tower', 'mist', [ORDINARY], true],
  ['a gentle player', 'tower', 'mist', [GENTLE], false],
  ['one of each', 'tower', 'mist', [GENTLE, ORDINARY], true],
  ['two gentle players in the room for two', 'playground', 'leg-up', [GENTLE, GENTLE], true],
])('fog is signed only where it stops clouds: %s', async (_, room, section, seats, isSigned) => {
  const state = newDream(progressAt(room, section), 1, seats);
  const { painter, drawn } = await easelFor(state);
  drawTerrain(painter, { state, view: boxAround(state.players[0], 20 * TILE) });
  expect(drawn.has(THINGS.noCloud)).toBe(isSigned);
});

it('each friend in the hub answers a tap with its own trick, and not again until that is over', async () => {
  const state = newDream({ friends: ROOM_IDS });
  const { painter, drawn } = await easelFor(state);
  const residents = createResidents(state);
  for (const home of residentsOf(state)) {
    const head = { x: home.x, y: home.y - FRIEND.height };
    expect([residents.tap(head), residents.tap(head)]).toEqual([TRICK_SOUNDS[home.friend], null]);
    for (const isMotionReduced of [false, true])
      residents.draw(painter, {
        state,
        view: boxAround(home, TILE),
        time: 1,
        isMotionReduced,
        since: () => 99,
      });
    expect(drawn).toContain(FRIENDS[home.friend].body);
  }
  expect([drawn.has(PROPS.spout), drawn.has(PROPS.thought)]).toEqual([true, true]);
});
