import { expect, it } from 'vitest';
import { lengthOf, trainAt, trainsIn } from '../../../../src/games/dreams/rules/train/timetable.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { newDream, progressAt } from '../../../bots/dreamer.js';
import { act, scene } from './scene.js';

const line = (track, options) =>
  scene(`.C${'.'.repeat(track.length + 2)}  ##${track}##  ${'#'.repeat(track.length + 4)}`, {
    sky: 6,
    ...options,
  });

function board(play) {
  play.until(() => play.pj.footing?.on === 'train', 'right');
  play.wait(14, 'right');
  play.wait(10);
}

it('the train comes to fetch him from its other end', () => {
  const play = line('......xxxxxxxxxx.....R');
  play.wait(900);
  board(play);
  expect(play.pj.x).toBeLessThan(5 * TILE);
});

it('the train waits for him level with the step, toots, and carries him over thorns and back', () => {
  const play = line('R.....xxxxxxxxxx......');
  play.wait(333);
  board(play);
  const { x } = play.pj;
  play.until(() => play.pj.x > x + 16 * TILE);
  play.until(() => play.pj.x < x + 1);
  expect([play.pj.footing.on, play.count('hurt'), play.count('trainTooted')]).toEqual(['train', 0, 2]);
});

it('a jump on the spot from its middle comes down on it again, and it gives his clouds back', () => {
  const play = line('R.....xxxxxxxxxx......');
  play.until(() => play.pj.x > 2 * TILE + 100, 'right');
  play.wait(150);
  play.pj.cloudsLeft = 0;
  play.jumpToApex();
  play.until(() => play.pj.footing, 'jump');
  expect([play.pj.footing.on, play.pj.cloudsLeft]).toEqual(['train', 3]);
});

it.each(['t', 'T', 'g', 'n'])(
  'the train tosses %s, which comes down again where it can be fought',
  (symbol) => {
    const play = line(`R.........${symbol}...........`);
    const [nightmare] = play.state.level.nightmares;
    board(play);
    play.until(() => nightmare.lift > TILE);
    expect(nightmare.mode).toBe('flattened');
    play.until(() => nightmare.mode === 'resting');
    expect([nightmare.lift, play.count('trainBumped'), play.count('hurt')]).toEqual([0, 1, 0]);
  },
);

it('in "The train set", a rider who only swings clears the line unhurt', () => {
  const play = act(newDream(progressAt('fight', 'train')));
  const { level } = play.state;
  const [{ left, right }] = trainsIn(level.room);
  const onLine = () => level.nightmares.filter(({ x }) => x > left && x < right);
  expect(onLine()).toHaveLength(4);
  play.until(() => play.pj.x > left + 80, 'right');
  for (let swing = 0; swing < 25; swing++) {
    play.press('swing');
    play.wait(19);
  }
  expect([onLine(), play.count('hurt')]).toEqual([[], 0]);
});

it.each(['R', 'R.', '.R.', '...R', 'R....R', '.......R..X....', `R${'.'.repeat(200)}`])(
  'on the track %s there is one train, which keeps to its rails and never jumps',
  (track) => {
    const [train, ...others] = trainsIn(line(track).state.level.room);
    expect(others).toEqual([]);
    const room = Math.max(train.right - train.left - lengthOf(train), 0) / 2;
    const places = Array.from({ length: 9000 }, (_, tick) => trainAt(train, tick).x);
    const furthest = Math.max(...places.map((x) => Math.abs(x - (train.left + train.right) / 2)));
    expect(furthest).toBeCloseTo(room);
    expect(Math.max(...places.slice(1).map((x, tick) => Math.abs(x - places[tick])))).toBeLessThan(2.2);
  },
);
