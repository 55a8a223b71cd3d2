import { describe, expect, test, vi } from 'vitest';
import { JOURNEY } from '../../../../src/games/basket/adventure/journey.ts';
import { FINALE } from '../../../../src/games/basket/adventure/lands/show/act.ts';
import { planFor } from '../../../../src/games/basket/adventure/rules/plan.ts';
import { loadStop } from '../../../../src/games/basket/adventure/run.ts';
import { entryY, FIELDS } from '../../../../src/games/basket/rules/field.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { record } from '../../../../src/sim/recording.ts';
import { stubCanvas } from '../../../support/canvas.js';
import { SCREENS, surroundings, watch } from '../../../support/watch.js';
import { words } from '../english.js';
import { GENTLE, ORDINARY } from '../rules/scene.js';

const STATIONS = JOURNEY.filter(({ land }) => land === 'unicorn' || land === 'witch');

describe.each(STATIONS.map((station, index) => [station.id, station, index]))('%s', (_, station, index) => {
  describe.each(['wide', 'tall'])('%s', (shape) => {
    const field = FIELDS[shape];
    const { drops, seconds, act } = planFor(station, shape, [ORDINARY, ORDINARY]).script;
    const timesOf = (isAtFault) => drops.filter(isAtFault).map(({ at }) => at);
    const isAbove = ({ y }) => y < entryY(field) + 1;

    test('has nothing that appears or vanishes in the air, unless it is thrown', () => {
      expect(
        timesOf(
          ({ at, path }) => at < 0 || !(isAbove(path(0, 0)) || act?.throws.some((drop) => drop.at === at)),
        ),
      ).toEqual([]);
      const isGone = (place) => isAbove(place) || place.y > field.groundY - 1;
      expect(timesOf((drop) => !isGone(drop.path(drop.seconds, 0)))).toEqual([]);
      expect(timesOf((drop) => drop.at + drop.seconds > (act ? FINALE + 1 : seconds))).toEqual([]);
    });

    test('shows each treat on the narrowest screen for its last second', () => {
      const isOutside = ({ x }) => x < -20 || x > field.width + 20;
      expect(timesOf((drop) => drop.kind === 'treat' && isOutside(drop.path(drop.seconds - 1, 0)))).toEqual(
        [],
      );
    });
  });

  test('is drawn to its end with nothing broken', async () => {
    const shape = index % 2 ? 'tall' : 'wide';
    const { createCanvas } = stubCanvas();
    const run = await loadStop({ ...surroundings(), words, station, shape, seats: [GENTLE], onStars() {} });
    const recording = [];
    for (let tick = 0; tick < 72 * 60; tick++)
      record(recording, [{ ...NO_INPUT, held: [tick % 160 < 80 ? 'left' : 'right'] }]);
    watch(run, recording, createCanvas(SCREENS[shape]));
    expect(run.hud.getState().isOver).toBe(true);
  });
});

test('each gust is announced before it blows', async () => {
  stubCanvas();
  const around = surroundings();
  const announce = vi.spyOn(around.shell, 'announce');
  const run = await loadStop({
    ...around,
    words,
    station: STATIONS[1],
    shape: 'wide',
    seats: [ORDINARY],
    onStars() {},
  });
  while (run.hud.getState().seconds < 11) run.tick([NO_INPUT], 1);
  expect(announce.mock.calls.flat().filter((said) => said.startsWith('Wind'))).toEqual([
    'Wind to the right!',
    'Wind to the left!',
  ]);
});
