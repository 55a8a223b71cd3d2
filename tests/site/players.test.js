import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { destinationsFor } from '../../src/site/players/destinations.ts';
import { FACES, PROFILE } from '../../src/site/players/profile.ts';

const FIRST = 'daydream-arcade';

/** Like the browser's, it has its items as its own keys. `refuses` says which writes find no room. */
function createStorage(refuses = () => false) {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      if (refuses(key)) throw new Error('Full');
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

async function openTab(storage) {
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('sessionStorage', createStorage());
  vi.stubGlobal('addEventListener', () => {});
  const tab = {
    ...(await import('../../src/site/players/roster.ts')),
    ...(await import('../../src/site/players/membership.ts')),
  };
  tab.watchPlayers();
  const everyone = () => tab.roster.getState().everyone;
  return {
    ...tab,
    everyone,
    current: () => tab.roster.getState().current,
    faces: () => everyone().map(({ face }) => face),
  };
}

it('mashing loses no save, and leaves one to six players, twelve in all, with no two alike', async () => {
  const mashes = fc.sample(fc.array(fc.tuple(fc.nat(6), fc.nat(11)), { minLength: 150, maxLength: 150 }), {
    seed: 1,
    numRuns: 6,
  });
  for (const presses of mashes) {
    const storage = createStorage();
    const tab = await openTab(storage);
    const played = new Set();
    const play = () => {
      played.add(tab.current().storageKey);
      storage[`${tab.current().storageKey}:basket`] = 'hers';
    };
    for (const [action, which] of presses) {
      const anyone = tab.everyone()[which % tab.everyone().length];
      const add = () => tab.addPlayer(FACES[which], true);
      const remove = () => tab.removePlayer(tab.current());
      [
        add,
        add,
        remove,
        remove,
        play,
        () => tab.bringBack(anyone),
        () => tab.changeFace(tab.current(), FACES[which]),
      ][action]();

      expect(new Set(tab.faces()).size).toBe(tab.everyone().length);
      expect(tab.everyone().filter(tab.isPresent).length).toBeLessThanOrEqual(6);
      expect(tab.current().isRemoved).toBe(false);
    }
    expect(tab.everyone().map(({ storageKey }) => storageKey)).toEqual(expect.arrayContaining([...played]));
    expect(Object.keys(storage).length).toBeLessThanOrEqual(12 + played.size);
  }
});

it.each([
  ['damaged', '{"version":1,"da'],
  ['newer', '{"version":99,"data":{}}'],
])('a player whose profile is %s is still there, and its text is kept', async (_trouble, text) => {
  const storage = createStorage();
  const before = await openTab(storage);
  for (const face of ['lion', 'fox']) before.addPlayer(face, false);
  const { storageKey } = before.everyone()[1];
  storage[`${storageKey}:player`] = text;

  const tab = await openTab(storage);
  expect(tab.faces()).toEqual(['panda', 'frog', 'fox']);
  tab.choosePlayer(tab.everyone()[1]);
  expect(tab.current()).toMatchObject({ storageKey, face: 'frog' });
  expect(Object.values(storage)).toContain(text);
});

it('a player whose profile found no room can play, and her saves are found again', async () => {
  const storage = createStorage((key) => key.endsWith(':player'));
  const tab = await openTab(storage);
  tab.addPlayer('lion', true);
  const { storageKey, face } = tab.current();
  expect(face).toBe('lion');
  storage[`${storageKey}:basket`] = 'hers';
  expect((await openTab(storage)).everyone().map((each) => each.storageKey)).toEqual([FIRST, storageKey]);
});

it('with storage blocked, players last as long as the page', async () => {
  const tab = await openTab(undefined);
  tab.addPlayer('lion', false);
  expect([tab.faces(), tab.current().face]).toEqual([['panda', 'lion'], 'lion']);
});

describe('where a file’s players go', () => {
  const profile = (face, id, more) => ({ ...PROFILE.empty, face, ids: [id], ...more });
  const device = (...profiles) =>
    profiles.map((each, index) => ({ ...each, storageKey: index ? `${FIRST}:player-${index}` : FIRST }));

  /** Takes the likeliest place for each. */
  function place(guests, here, hasPlayed = () => true) {
    const settled = [];
    return guests.map((guest, index) => {
      const [{ kind, player }] = destinationsFor(guest, {
        here,
        hasPlayed,
        settled,
        later: guests.slice(index + 1),
      });
      if (!player) return kind;
      settled.push(player);
      return [kind, player.face, player.storageKey === FIRST && 'first', player.isRemoved && 'removed']
        .filter(Boolean)
        .join(' ');
    });
  }

  it('a first player who has never played gives up her place', () => {
    const guests = [profile('fox', 'a'), profile('panda', 'b')];
    expect(place(guests, device(PROFILE.empty), () => false)).toEqual(['new fox first', 'new panda']);
  });

  it('the same face and name do not make two children one', () => {
    const [mine, theirs] = ['a', 'b'].map((id) => profile('panda', id, { name: 'Sam' }));
    expect(place([theirs], device(mine))).toEqual(['new fox']);
  });

  it('a child is known again under another face and key', () => {
    const here = device(profile('panda', 'a'), profile('cat', 'b'));
    expect(place([profile('panda', 'b'), profile('dog', 'a')], here)).toEqual([
      'joins cat',
      'joins panda first',
    ]);
  });

  it('past six they arrive removed, and past twelve they stay in the file', () => {
    const here = device(...FACES.slice(0, 5).map((face) => profile(face, face)));
    const guests = FACES.slice(4).map((face) => profile(face, `their ${face}`));
    expect(place(guests, here).map((each) => each.replace(/ \w+/, ''))).toEqual([
      'new',
      ...Array(6).fill('new removed'),
      'out',
    ]);
  });

  it('one who is joined by hand is known the next time', () => {
    const guest = profile('fox', 'b');
    const choices = destinationsFor(guest, {
      here: device(profile('panda', 'a')),
      hasPlayed: () => true,
      settled: [],
      later: [],
    });
    expect(place([guest], [choices.at(-1).player])).toEqual(['joins panda first']);
  });
});
