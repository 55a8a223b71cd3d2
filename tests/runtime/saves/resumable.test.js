// @vitest-environment happy-dom
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { backupText, parseBackup } from '../../../src/runtime/saves/backup.ts';
import { migration, parseSave } from '../../../src/runtime/saves/format.ts';
import { claim, MOST_KEPT, resumableFormat, runsIn } from '../../../src/runtime/saves/resumable.ts';
import { newPage, stubStorage } from '../../support/storage.js';

const WALK = resumableFormat({
  name: 'walk',
  migrations: [migration(v.number(), (steps) => ({ name: 'old', steps }))],
  schema: v.object({ name: v.string(), steps: v.number() }),
  progressOf: ({ steps }) => steps,
});

const walksIn = (data) => runsIn(data).map(({ state }) => `${state.name} ${state.steps}`);

async function openTab() {
  const { openSave, openTransfer } = await newPage();
  const save = openSave(WALK, 'test');
  return {
    walks: () => walksIn(save.read()),
    transfer: openTransfer([WALK], 'test'),
    play(name, steps) {
      const state = { name, steps };
      const mine = claim(WALK, save.update, state, { slowest: 1 });
      mine.takeUp();
      const walk = () => {
        state.steps += 1;
        mine.save();
      };
      return { ...mine, walk };
    },
  };
}

it('keeps the run that a new one replaces, and nothing when a run is continued', async () => {
  stubStorage();
  const tab = await openTab();
  tab.play('first', 40).walk();
  tab.play('first', 41).walk();
  tab.play('second', 0);
  expect(tab.walks()).toEqual(['second 0', 'first 42']);
});

it('an overtaken run saves nothing, until it is taken up again', async () => {
  stubStorage();
  const [a, b] = [await openTab(), await openTab()];
  const mine = a.play('a', 5);
  b.play('b', 9);
  mine.walk();
  expect(b.walks()).toEqual(['b 9', 'a 5']);
  mine.takeUp();
  mine.walk();
  expect(b.walks()).toEqual(['a 7', 'b 9', 'a 5']);
});

it('a run that storage refused is kept beside one that another tab saved meanwhile', async () => {
  const { room } = stubStorage();
  const [a, b] = [await openTab(), await openTab()];
  room.letters = 0;
  const mine = a.play('a', 5);
  room.letters = Infinity;
  await new Promise((resolve) => setTimeout(resolve, 2));
  b.play('b', 9);
  mine.walk();
  expect(b.walks()).toEqual(['b 9', 'a 5']);
});

it('no string of fresh starts pushes out the furthest run, or the one just replaced', () => {
  const property = fc.property(
    fc.array(fc.nat(50), { minLength: 2, maxLength: 40, size: 'max' }),
    (lengths) => {
      const runs = lengths.map((steps, index) => ({ state: { name: `walk${index}`, steps }, slowest: 1 }));
      const data = runs.reduce(WALK.takeUp, WALK.empty);
      expect(data.replaced).toHaveLength(Math.min(runs.length - 1, MOST_KEPT));
      expect(data.replaced[0]).toEqual(runs.at(-2));
      expect(Math.max(...runsIn(data).map(({ state }) => state.steps))).toBe(Math.max(...lengths));
    },
  );
  fc.assert(property, { seed: 1 });
});

it('migrates the kept runs along with the current one', () => {
  const data = { turn: 1, state: 3, slowest: 1, replaced: [{ state: 8, slowest: 0.5 }] };
  expect(walksIn(parseSave(WALK, JSON.stringify({ version: 1, data })).data)).toEqual(['old 3', 'old 8']);
});

it('an imported run is only offered where there is one already, and either answer keeps both', async () => {
  stubStorage();
  const away = await openTab();
  away.play('file', 1);
  const { entries } = parseBackup(backupText(away.transfer.backup()), [WALK]);

  stubStorage();
  const empty = await openTab();
  expect([empty.transfer.add(entries).offers, empty.walks()]).toEqual([[], ['file 1']]);

  stubStorage();
  const home = await openTab();
  home.play('here', 40);
  const { offers } = home.transfer.add(entries);
  expect(home.walks()).toEqual(['here 40', 'file 1']);
  home.transfer.takeUp(offers[0]);
  expect(home.walks()).toEqual(['file 1', 'here 40']);
});

it.each(['{"version":2,"da', '{"version":3,"data":{"hats":1}}'])(
  'the unreadable save %s goes in the file as it is, before and after playing on',
  async (text) => {
    stubStorage().texts['test:walk'] = text;
    const tab = await openTab();
    const exported = () => parseBackup(backupText(tab.transfer.backup()), [WALK]).unreadable;
    expect(exported()).toEqual([{ name: 'walk', text }]);
    tab.play('since', 1);
    expect(exported()).toEqual([{ name: 'walk', text }]);
  },
);

it('a save that was too new to read when it was exported is imported by a release that can', () => {
  const data = { turn: 1, state: { name: 'later', steps: 2 }, slowest: 1 };
  const file = backupText({
    entries: [],
    unreadable: [{ name: 'walk', text: JSON.stringify({ version: 2, data }) }],
  });
  expect(walksIn(parseBackup(file, [WALK]).entries[0].data)).toEqual(['later 2']);
});
