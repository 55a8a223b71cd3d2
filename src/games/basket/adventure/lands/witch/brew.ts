import type { Point } from '../../../../../sim/game.ts';
import type { Field } from '../../../rules/field.ts';
import type { Conditions, Spell } from '../../rules/script.ts';
import { arrange, poisons, power, sharesFor, treats, zigzag } from '../kit/notes.ts';
import { dropped, tossed } from '../kit/routes.ts';
import { blocking, DUEL_SECONDS, FINALE, partOf, PARTS } from '../show/act.ts';
import { bats } from './bats.ts';
import { dark, type DarkScript, type Lamp } from './dark.ts';

/** The tip of her wand, from her middle. */
export const WAND = { x: 86, y: -36 };
const SKY = 0.53;

/** In the second part she hides in the dark, and only peeps out at these times. */
export const PEEPS: readonly Spell[] = [
  { at: 19.6, until: 22.2 },
  { at: 23, until: 25.8 },
  { at: 26.6, until: 29.2 },
  { at: 30, until: 32.6 },
];
/** All the times when she can be seen. */
export const APPEARANCES: readonly Spell[] = [{ at: -1, until: 19 }, ...PEEPS, { at: 33.3, until: Infinity }];
export const BREWING: Spell = { at: PARTS[2].at, until: FINALE };

export const cauldronOf = ({ width, rimY }: Field): Point => ({ x: width / 2 + 20, y: rimY * SKY + 40 });

const apples = (at: number, gap: number, places: number[]) => treats(at, gap, places, 'apple');

/** She throws from her broom, plays hide and seek among her bats, and then lets her cauldron boil over. */
export function witchingHour(conditions: Conditions): DarkScript {
  const { field } = conditions;
  const beside = 0.5 - 105 / (field.width - 250);
  const stanceAt = blocking(field, [
    [0, 0.8, 0.72, -1],
    [0.6, 0.8, 0.72, -1],
    [2.4, 1, SKY, -1],
    [7.2, 0, SKY - 0.04, -1],
    [11.6, 1, SKY + 0.04, 1],
    [15.6, 0, SKY - 0.04, -1],
    [18, 0.5, SKY, 1],
    [19, 0.5, SKY, 1],
    [19.5, 1, SKY, -1],
    [22.3, 1, SKY, -1],
    [22.9, 0, SKY + 0.06, 1],
    [25.9, 0, SKY + 0.06, 1],
    [26.5, 0.85, SKY - 0.04, -1],
    [29.3, 0.85, SKY - 0.04, -1],
    [29.9, 0.1, SKY, 1],
    [32.7, 0.1, SKY, 1],
    [33.4, beside, SKY - 0.06, 1],
    [FINALE, beside, SKY - 0.06, 1],
    [FINALE + 1, 0.5, SKY + 0.08, 1],
  ]);
  const wand = partOf(stanceAt, WAND);
  const pot = cauldronOf(field);

  const notes = arrange(conditions, [
    apples(5, 0.62, [0.94, 0.82, 0.56, 0.3, 0.06, 0.3, 0.06]),
    apples(9.8, 0.58, [0.16, 0.42, 0.68, 0.94, 0.68, 0.94]),
    apples(14.2, 0.6, zigzag(field, 0.5, 6)),
    poisons(6.9, 2.3, [0.58, 0.34, 0.66]),
    power(18.6, 0.4, 'magnet'),

    apples(22.2, 0.5, [0.5, 0.74, 0.94, 0.7]),
    apples(25.8, 0.5, [0.5, 0.26, 0.06, 0.3]),
    apples(29.1, 0.56, zigzag(field, 0.7, 4, -1)),
    apples(32.5, 0.56, zigzag(field, 0.3, 4)),

    apples(37.2, 0.5, [0.7, 0.84, 0.94, 0.88]),
    poisons(37.4, 0.8, [0.42, 0.56]),
    apples(40.2, 0.46, [0.14, 0.04, 0.16, 0.06]),
    poisons(40.8, 0.9, [0.42, 0.46, 0.1]),
    apples(43.1, 0.4, [0.8, 0.94, 0.96, 0.78, 0.6, 0.42, 0.24, 0.06, 0.24, 0.42, 0.6, 0.78, 0.94]),
    poisons(43.9, 1, [0.5, 0.86, 0.5, 0.08]),
  ]);
  const thrown = notes.filter(({ kind }) => kind !== 'power');
  const drops = thrown.map((note) =>
    note.at < BREWING.at + 2
      ? tossed(field, note, wand, { seconds: 2, loft: -0.4 })
      : tossed(field, note, () => ({ x: pot.x, y: pot.y - 44 }), {
          seconds: 2.4,
          loft: 2.4 / field.fallScale,
        }),
  );
  const gifts = notes.filter(({ kind }) => kind === 'power').map((note) => dropped(field, note, 215));
  const swoopers = bats(conditions, [
    [13.4, 0.2],
    [21.4, 0.3],
    [24.9, 0.7],
    [28.3, 0.2],
    [31.6, 0.8],
    [35, 0.7],
    [36, 0.9],
    [39.6, 0.9],
    [48.4, 0.85],
  ]);
  const glow = (spell: Spell, placeAt: Lamp['placeAt']): Lamp => ({
    ...spell,
    kind: 'spell',
    reach: 190,
    placeAt,
  });
  const lamps = [...APPEARANCES.slice(0, -1).map((spell) => glow(spell, stanceAt)), glow(BREWING, () => pot)];
  return {
    seconds: DUEL_SECONDS,
    goal: { kind: 'duel', look: 'apple', parts: PARTS },
    drops: [...drops, ...gifts, ...swoopers.drops],
    shares: sharesFor(conditions, {
      wide: [0.5, 0.78, 0.96],
      tall: [0.58, 0.84, 0.98],
      pair: [0.45, 0.65, 0.85],
    }),
    act: { parts: PARTS, stanceAt, throws: drops },
    ...dark(conditions, [...lamps, ...swoopers.glares]),
  };
}
