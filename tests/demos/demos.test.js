import { describe, expect, it } from 'vitest';
import { recordingOf } from '../../src/games/dreams/ghosts/stage.ts';
import { targetsFor } from '../../src/games/dreams/races/medals.ts';
import { readRooms } from '../../src/games/dreams/rooms/index.ts';
import { isRace } from '../../src/games/dreams/rules/room/races.ts';
import { review } from './acts.js';

const ROOMS = readRooms();
const FILES = import.meta.glob('../../src/games/dreams/demos/*.json', { import: 'default', eager: true });
const demosOf = (id) => FILES[`../../src/games/dreams/demos/${id}.json`] ?? {};

describe.each(Object.entries(ROOMS))('in the %s room (`npm run demos` records it again)', (id, room) => {
  it('every section has a recording', () => {
    expect(Object.keys(demosOf(id))).toEqual(room.sections.map((section) => section.id));
  });

  it('each recording crosses its section unhurt, and does what its signs say where it is cut', () => {
    for (const [index, section] of room.sections.entries()) {
      const demo = demosOf(id)[section.id] ?? { recording: '' };
      const seen = review(ROOMS, id, index, recordingOf(demo));
      expect({ section: section.id, ...seen }).toMatchObject({
        section: section.id,
        isCrossed: true,
        acts: demo.acts,
      });
      expect([section.id, ...seen.acts]).not.toContain(null);
    }
  });
});

it('every room that can be raced has three times to beat, gentle or not', () => {
  for (const id of Object.keys(ROOMS).filter((each) => isRace(ROOMS, each)))
    for (const isGentle of [false, true])
      expect([id, targetsFor(id, [{ isGentle }]).length]).toEqual([id, 3]);
});

it('a recording that is cut short, or that only stands, is found out', () => {
  const recording = recordingOf(demosOf('hub').pillows);
  expect(review(ROOMS, 'hub', 1, recording.slice(0, 3)).isCrossed).toBe(false);
  expect(review(ROOMS, 'hub', 1, [[600, {}]]).acts).toContain(null);
});
