import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { courseOf } from '../../../src/games/basket/daily/day.ts';
import { DAYS, MOST_KEPT, recordOf, withRecord } from '../../../src/games/basket/daily/save.ts';
import { dateOf, dayOf } from '../../../src/runtime/calendar.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';
import { times } from '../../../src/sim/lists.ts';

const played = (day, score, players = 1) => ({
  day,
  players,
  best: { score, speed: 1, medals: 0 },
  picnics: 0,
});

it.each(['Pacific/Kiritimati', 'Europe/London', 'America/Los_Angeles'])(
  'a date in %s has one run from midnight to midnight, the same as everywhere',
  (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(vi.unstubAllEnvs);
    // The clocks of London go forward on this day.
    const days = ['2027-03-28T00:00', '2027-03-28T23:59', '2027-03-29T00:00'].map((time) =>
      dayOf(new Date(time)),
    );
    expect(days.map(courseOf)).toEqual([
      { land: 'animal', seed: 20_905 },
      { land: 'animal', seed: 20_905 },
      { land: 'funky', seed: 20_906 },
    ]);
    expect(dateOf(days[1]).toISOString()).toMatch(/^2027-03-28/);
  },
);

it('a clock that is before 1970 still has a run', () => {
  expect(courseOf(dayOf(new Date('1969-12-29T12:00')))).toEqual({ land: 'witch', seed: -3 });
});

it('a year of play keeps a fortnight, and dates far ahead never crowd out today', () => {
  const year = times(365, (day) => played(90_000 + day, 5)).reduce(
    (days, each) => withRecord(days, each),
    [],
  );
  const days = withRecord(year, played(20_000, 70));
  expect([days.length, recordOf(days, { day: 20_000, players: 1 }).best.score]).toEqual([MOST_KEPT, 70]);
  expect(recordOf(days, { day: 20_000, players: 2 }).best.score).toBe(0);
});

it('a merge keeps the better record of the latest days of both, and changes nothing the second time', () => {
  const saves = fc
    .array(fc.tuple(fc.nat(20), fc.nat(9000), fc.constantFrom(1, 2)), { maxLength: 20, size: 'max' })
    .map((plays) => plays.reduce((days, each) => withRecord(days, played(...each)), []));
  const property = fc.property(saves, saves, (a, b) => {
    const merged = DAYS.merge(a, b);
    expect(merged.length).toBeLessThanOrEqual(MOST_KEPT);
    for (const whose of [a, b].flatMap((days) => days.slice(0, MOST_KEPT / 2))) {
      const scores = [a, b].map((days) => recordOf(days, whose).best.score);
      expect(recordOf(merged, whose).best.score).toBe(Math.max(...scores));
    }
    expect(DAYS.merge(merged, merged)).toEqual(merged);
  });
  fc.assert(property, { seed: 1 });
});

it('a real save opens whole', () => {
  const text = readFileSync('tests/fixtures/saves/basket-daily-v1.json', 'utf8');
  expect(parseSave(DAYS, text)).toEqual({ data: [played(20_818, 515)], problem: null });
});
