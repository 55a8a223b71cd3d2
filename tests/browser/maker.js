import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { createFingers, placeOn } from './hands.js';

// Gestures for the Dream Maker's workshop. A cell is `[column, row]`, from the room's top left corner.

export const roomIn = (page) => page.getByRole('application', { name: /^The room/ });

export async function sizeOfRoom(page) {
  const label = await roomIn(page).getAttribute('aria-label');
  const [columns, rows] = label.replaceAll(',', '').match(/\d+/g).map(Number);
  return { columns, rows };
}

/** Where a cell is on the screen. */
export async function placeOfCell(page, [column, row]) {
  const { x, y, width } = await roomIn(page).boundingBox();
  const tile = width / (await sizeOfRoom(page)).columns;
  return { x: x + (column + 0.5) * tile, y: y + (row + 0.5) * tile };
}

/** What a screen reader has been told lately. */
export const heard = (page) => page.getByRole('log').locator('p').allTextContents();

/** `game` is the fixture of game.js, whose display this advances. `hand` presses, drags and lifts at points. */
function workshop(page, game, hand) {
  const button = (name) =>
    page.getByRole('button', { name, exact: true }).and(page.locator(':not([inert] *)'));

  /** Lets a glide end, and the room be drawn where it now is. */
  const settle = () => game.ticks(40);

  async function press(name) {
    await hand.tap(await placeOn(button(name)));
    await game.frames(1);
  }

  async function stroke(...cells) {
    await expect(page.locator('[data-deaf]:not([inert]), [data-shield]')).toHaveCount(0);
    await game.frames(1);
    const [first, ...rest] = await Promise.all(cells.map((cell) => placeOfCell(page, cell)));
    await hand.drag(first, rest);
    await game.frames(1);
  }

  return {
    button,
    settle,
    /** Presses a button of the workshop, by its whole name. */
    press,
    /** Takes up a piece from the tray, or else from the toy box. */
    async pick(name) {
      if (!(await button(name).isVisible())) await press('Toy box');
      await press(name);
    },
    /** Lands on the first cell, and goes straight to each of the others. One cell is a tap. */
    stroke,
    async play(from = 'Play') {
      await hand.tap(await placeOn(button(from)));
      await game.expectScreen('playing');
      await game.firstTick();
    },
    async make() {
      await press('Make');
      await game.expectScreen('maker');
      await settle();
    },
  };
}

/** The workshop by touch alone. `fingers` are for pinches and resting thumbs; strokes use finger 0. */
export async function byTouch(page, game) {
  const fingers = await createFingers(page);
  const hand = {
    tap: (point) => fingers.tap(point),
    async drag(first, rest) {
      if (rest.length === 0) return fingers.tap(first);
      await fingers.land(0, first);
      for (const point of rest) await fingers.move(0, point);
      return fingers.lift(0);
    },
  };
  return { ...workshop(page, game, hand), fingers };
}

export function byMouse(page, game) {
  const { mouse } = page;
  return workshop(page, game, {
    tap: ({ x, y }) => mouse.click(x, y),
    async drag(first, rest) {
      await mouse.move(first.x, first.y);
      await mouse.down();
      for (const { x, y } of rest) await mouse.move(x, y);
      await mouse.up();
    },
  });
}

export const unpacked = (plan) => JSON.parse(inflateRawSync(Buffer.from(plan, 'base64')));

/** The plan that was last saved, or undefined before the first change. */
export async function savedPlan(game) {
  const [latest] = (await game.stored('dreams-shelf')) ?? [];
  return latest && unpacked(latest.plan);
}

/** The stored text of a shelf that has one room, whose workshop is at `/dreams/maker#one`. */
export function shelfWith(plan) {
  const packed = deflateRawSync(JSON.stringify(plan)).toString('base64');
  const room = { history: [['one', 1]], at: 1, plan: packed, finish: null, isRemoved: false };
  return JSON.stringify({ version: 1, data: [room] });
}
