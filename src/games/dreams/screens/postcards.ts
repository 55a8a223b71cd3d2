import { contains } from '../../../sim/box.ts';
import { cached } from '../../../sim/cached.ts';
import type { Point } from '../../../sim/game.ts';
import { NIGHTMARE_ICONS } from '../art/characters/nightmares/icons/index.ts';
import { HINT_PICTURES, THINGS } from '../art/things/index.ts';
import type { MarkerKind, Room, Tile } from '../rules/room/room.ts';
import { TILE } from '../rules/tuning.ts';

/** What a section can be known by. Of two that are equally rare, the earlier is chosen. */
const SUBJECTS = {
  key: THINGS.key,
  bear: HINT_PICTURES.bear,
  greatBell: HINT_PICTURES.strike,
  train: HINT_PICTURES.train,
  seeSaw: HINT_PICTURES['see-saw'],
  hoop: THINGS.ball,
  bell: HINT_PICTURES.bells,
  moonGate: THINGS.moon,
  sunGate: THINGS.sun,
  moth: HINT_PICTURES.moth,
  moonflower: HINT_PICTURES.moonflower,
  shadow: HINT_PICTURES.shadow,
  tickBlock: HINT_PICTURES['tick-tock'],
  hourglass: HINT_PICTURES.hourglass,
  bed: THINGS.bed,
  mattress: THINGS.mattress,
  biscuit: THINGS.biscuit,
  cloudPickup: THINGS.refill,
  updraft: THINGS.lift,
  windLeft: HINT_PICTURES.wind,
  windRight: HINT_PICTURES.wind,
  hook: THINGS.hook,
  ...NIGHTMARE_ICONS,
  toyBlock: THINGS.blockA,
  owl: HINT_PICTURES.dark,
} satisfies Partial<Record<MarkerKind | Tile, string>>;

export interface Postcard {
  /** The first is the larger. */
  pictures: string[];
  /** Where in the room the first is. */
  middle: Point;
}

/** One for each section. It shows what no earlier one has shown, and of that, what the fewest sections hold. */
export const postcardsOf = cached(({ sections, markers, tiles, columns }: Room): Postcard[] => {
  const things = [
    ...markers,
    ...tiles.flatMap((kind, index) =>
      kind in SUBJECTS
        ? { kind, x: ((index % columns) + 0.5) * TILE, y: (Math.floor(index / columns) + 0.5) * TILE }
        : [],
    ),
  ];
  const candidates = sections.map((section) =>
    Object.entries(SUBJECTS).flatMap(([kind, picture]) => {
      const place = things.find((thing) => thing.kind === kind && contains(section, thing));
      return place ? { picture, place } : [];
    }),
  );
  const everyPicture = candidates.flat().map(({ picture }) => picture);
  const shown: string[] = [];
  const countIn = (list: string[], picture: string) => list.filter((each) => each === picture).length;

  return sections.map(({ checkpoint }, index) => {
    const subjects = candidates[index] ?? [];
    subjects.sort(
      (a, b) =>
        countIn(shown, a.picture) - countIn(shown, b.picture) ||
        countIn(everyPicture, a.picture) - countIn(everyPicture, b.picture),
    );
    const [first = { picture: THINGS.lamp, place: checkpoint }] = subjects;
    const second = subjects.find(({ picture }) => picture !== first.picture);
    shown.push(first.picture);
    return { pictures: second ? [first.picture, second.picture] : [first.picture], middle: first.place };
  });
});
