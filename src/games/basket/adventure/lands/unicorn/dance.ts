import type { Conditions } from '../../rules/script.ts';
import { arrange, poisons, power, sharesFor, treats, zigzag } from '../kit/notes.ts';
import { tossed } from '../kit/routes.ts';
import { blocking, DUEL_SECONDS, FINALE, partOf, PARTS } from '../show/act.ts';
import { blown, gust, swirled, windy, type WindyScript } from './wind.ts';

/** The tip of her horn, from her middle. */
export const HORN = { x: 64, y: -148 };
const SKY = 0.53;

const shoes = (at: number, gap: number, places: number[]) => treats(at, gap, places, 'horseshoe');

/** She gallops across the sky, blows gusts from either side, and then spins a whirl about herself. */
export function rainbowDance(conditions: Conditions): WindyScript {
  const { field } = conditions;
  const ground = 1 - 62 / field.rimY;
  const stanceAt = blocking(field, [
    [0, 0.2, ground, 1],
    [0.8, 0.2, ground, 1],
    [2.4, 0, SKY, 1],
    [7.4, 1, SKY, 1],
    [12, 0, SKY, -1],
    [16.2, 1, SKY, 1],
    [18.4, 0, SKY + 0.03, -1],
    [24.6, 0, SKY + 0.03, 1],
    [26.2, 1, SKY + 0.03, 1],
    [32.4, 1, SKY + 0.03, -1],
    [33.8, 0.5, SKY, -1],
    [FINALE - 0.8, 0.5, SKY, 1],
    [FINALE + 0.6, 0.5, SKY + 0.06, 1],
  ]);
  const horn = partOf(stanceAt, HORN);
  const gusts = [gust(19.6, 25, 0.2), gust(27.4, 32.8, -0.23)];
  const whirl = {
    kind: 'whirl',
    x: field.width / 2,
    y: field.rimY * SKY - 30,
    turn: 1,
    radius: 150,
  } as const;

  const notes = arrange(conditions, [
    shoes(5.2, 0.7, [0.06, 0.2, 0.46, 0.72, 0.94, 0.7, 0.94]),
    shoes(10.4, 0.62, [0.84, 0.58, 0.32, 0.06, 0.3, 0.06]),
    shoes(14.6, 0.62, zigzag(field, 0.5, 6, -1)),
    poisons(7.4, 2, [0.42, 0.66, 0.62, 0.34]),
    power(18.8, 0.7, 'wide'),

    shoes(21.4, 0.6, [0.88, 0.7, 0.46, 0.22, 0.1, 0.36, 0.62, 0.9]),
    poisons(22, 1.4, [0.3, 0.62, 0.14]),
    shoes(28.8, 0.58, [0.12, 0.3, 0.54, 0.78, 0.92, 0.64, 0.36, 0.1]),
    poisons(29.4, 1.4, [0.72, 0.36, 0.9]),
    power(33.9, 0.3),

    shoes(38, 0.5, [0.94, 0.82, 0.7, 0.84]),
    shoes(40.6, 0.5, [0.3, 0.18, 0.06, 0.16]),
    poisons(36.6, 1.2, [0.6, 0.4, 0.26]),
    poisons(41.6, 0.8, [0.52, 0.7]),
    shoes(43.4, 0.54, zigzag(field, 0.55, 10)),
  ]);
  const drops = notes.map((note) => {
    if (note.kind !== 'treat') return blown(field, gusts, note, 230);
    if (note.at < PARTS[2].at) return tossed(field, note, horn, { seconds: 2.3, loft: 0.35 });
    return swirled(field, whirl, note, 3.7, horn(note.at - 3.5));
  });
  return {
    seconds: DUEL_SECONDS,
    goal: { kind: 'duel', look: 'horseshoe', parts: PARTS },
    drops,
    shares: sharesFor(conditions, {
      wide: [0.46, 0.75, 0.95],
      tall: [0.58, 0.82, 0.98],
      pair: [0.4, 0.62, 0.82],
    }),
    eddies: [{ ...whirl, at: 34.6, until: FINALE - 1 }],
    act: { parts: PARTS, stanceAt, throws: drops.filter(({ kind }) => kind === 'treat') },
    ...windy(field, gusts),
  };
}
