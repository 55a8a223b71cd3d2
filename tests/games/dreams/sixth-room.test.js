import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ALL_STARS, KEY_ROOMS } from '../../../src/games/dreams/rooms/list.ts';
import { createState } from '../../../src/games/dreams/rules/room/level.ts';
import { newProgress } from '../../../src/games/dreams/rules/room/progress.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';
import { catalogue } from '../../../src/shell/words/catalogue.ts';
import { record } from '../../../src/sim/recording.ts';
import { createDreamer } from '../../bots/dreamer.js';
import { stubCanvas } from '../../support/canvas.js';
import { runSave } from '../../support/saves.js';
import { SCREENS, surroundings, watch } from '../../support/watch.js';

const ATTIC = `look: toys
tune: lullaby

section: rafters
stars: low
${'................\n'.repeat(5)}
.C...*...K...E..
################
`;

/** Makes the edits of docs/adding.md in a copy of the source. Returns a way to import from its Dreams. */
function addAttic() {
  const root = mkdtempSync(join(tmpdir(), 'sixth-room-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync('src', join(root, 'src'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const pathOf = (file) => join(root, 'src/games/dreams', file);
  const edit = (file, change) => writeFileSync(pathOf(file), change(readFileSync(pathOf(file), 'utf8')));

  writeFileSync(pathOf('rooms/attic.txt'), ATTIC);
  edit('rooms/hub.txt', (text) => `door: 9 attic\n${text.replace('.C..?...', '.C..?..9')}`);
  edit('rooms/list.ts', (text) =>
    text.replace(
      '  lair:',
      '  attic: { stars: 1, moons: 0, feathers: 0, hasFriend: false, hasKey: true },\n  lair:',
    ),
  );
  edit('words/en.json', (text) =>
    text.replace(
      '"rooms": {',
      '"rooms": { "attic": { "name": "The Attic", "sections": { "rafters": "Rafters" } },',
    ),
  );
  return (file) => import(pathOf(file));
}

it('a sixth room takes its file, a door, a line of the list and its words, and is then played, named, counted and saved', async () => {
  const load = addAttic();
  const [{ readRooms }, list, { loadRun }, { DREAM_SAVE }, { compilePart }] = await Promise.all(
    ['rooms/index.ts', 'rooms/list.ts', 'run.ts', 'save.ts', '../../build/catalogues.ts'].map(load),
  );
  const english = await catalogue({ en: compilePart('dreams', 'en') }).load('en');
  const start = () => ({ ...newProgress(), checkpoint: 'hub/doors' });
  const dreamer = createDreamer(createState(readRooms(), start(), 1));
  dreamer.enter('attic');
  for (const waypoint of ['star', 'key']) dreamer.visit(waypoint, 0);
  const recording = [];
  for (const input of dreamer.inputs) record(recording, [input]);

  const { createCanvas } = stubCanvas();
  const progress = start();
  const announce = vi.fn();
  const run = await loadRun({
    ...surroundings(),
    shell: { speaker: { play() {} }, announce, words: () => (key) => key },
    words: () => english,
    seed: 1,
    state: progress,
  });
  await vi.dynamicImportSettled();
  watch(run, recording, createCanvas(SCREENS.wide));

  expect(run.hud.getState()).toMatchObject({
    checkpointId: 'rafters',
    tune: 'lullaby',
    keys: 1,
    starsHere: 1,
    allStarsHere: 1,
  });
  expect(announce).toHaveBeenCalledWith('The Attic.');
  expect(announce).toHaveBeenLastCalledWith(`A key! You have 1 of ${KEY_ROOMS.length + 1}.`);
  expect([list.ALL_STARS, list.KEY_ROOMS.length]).toEqual([ALL_STARS + 1, KEY_ROOMS.length + 1]);
  expect(parseSave(DREAM_SAVE, runSave(progress, 2)).data.state).toMatchObject({
    room: 'attic',
    keys: ['attic'],
    stars: ['attic/low'],
  });
});
