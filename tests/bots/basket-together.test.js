import { describe, expect, it } from 'vitest';
import { ladderFor } from '../../src/games/basket/rules/medals.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { masher, perfectDodger, sharp, sloppy } from './basket-bots.js';
import { look, play, playTogether } from './basket-play.js';
import { toddler } from './basket-toddler.js';
import { percentile, print, seeds } from './figures.js';

const sighted = (bot) => (state, seat) => bot(look(state, seat));
const PLAYERS = {
  sloppy: (seed) => ({ isGentle: false, bot: sighted(sloppy(seed)) }),
  sharp: (seed) => ({ isGentle: false, bot: sighted(sharp(seed)) }),
  dodger: () => ({ isGentle: false, bot: sighted(perfectDodger()) }),
  idle: () => ({ isGentle: false, bot: () => NO_INPUT }),
  random: (seed) => ({ isGentle: false, bot: masher(seed) }),
  toddler: (seed) => ({ isGentle: true, bot: toddler(seed) }),
};

const median = (runs, figure) => percentile(runs.map(figure), 0.5);
const sum = (runs, figure) => runs.reduce((total, run) => total + figure(run), 0);
const secondsOf = ({ seconds }) => seconds;
const secondShare = (runs) => sum(runs, ({ shares }) => shares[1]) / sum(runs, ({ treats }) => treats);
const secondDizzy = (runs) => sum(runs, ({ dizzyTicks }) => dizzyTicks[1] / 60) / sum(runs, secondsOf);
const giantShare = (runs) =>
  sum(runs, ({ giantsCaught }) => giantsCaught) / sum(runs, ({ giants }) => giants);

describe.each(['wide', 'tall'])('two in the %s field', (shape) => {
  function runsOf(names, list = seeds(9, 200), seconds = 1800) {
    const runs = list.map((seed) =>
      playTogether(
        names.map((name, seat) => PLAYERS[name](seed + seat * 5000)),
        seed,
        shape,
        seconds,
      ),
    );
    const percent = (share) => `${Math.round(share(runs) * 100)}%`;
    print(
      `${shape}, ${names.join(' and ')}: ${median(runs, secondsOf)} seconds, score ${median(runs, ({ score }) => score)}, ` +
        `giants ${percent(giantShare)}; the second catches ${percent(secondShare)} and is dizzy ${percent(secondDizzy)}`,
    );
    return runs;
  }
  const alone = seeds(9, 200).map((seed) => play(sloppy(seed), seed, shape, 1800));

  it.each(['idle', 'random', 'dodger'])(
    'a perfect dodger in either seat is never touched, with a partner who is %s',
    (partner) => {
      for (const seat of [0, 1]) {
        const runs = runsOf([partner, partner].with(seat, 'dodger'), seeds(2, 100), 300);
        expect(
          runs.filter(({ touches, seconds, lives }) => touches[seat] > 0 || seconds < 300 || lives < 2),
        ).toEqual([]);
      }
    },
  );

  it.each(['sloppy', 'sharp'])('two %s players share the treats and the giants, and outscore one', (name) => {
    const runs = runsOf([name, name]);
    expect(runs.every(({ isOver }) => isOver)).toBe(true);
    expect(secondShare(runs)).toBeCloseTo(0.5, 1);
    expect(giantShare(runs)).toBeGreaterThan(0.8);
    expect(median(runs, ({ score }) => score)).toBeGreaterThan(median(alone, ({ score }) => score));
  });

  it.each(['idle', 'random'])('a partner who is %s leaves a sloppy player most of her run', (partner) => {
    expect(median(runsOf(['sloppy', partner]), secondsOf)).toBeGreaterThan(0.65 * median(alone, secondsOf));
  });

  it('two who do nothing win no medal, in 99 runs of 100', () => {
    const scores = runsOf(['idle', 'idle'], seeds(51, 200)).map(({ score }) => score);
    expect(percentile(scores, 0.99)).toBeLessThan(ladderFor(shape, 2)[0]);
  });

  it('a toddler in an ordinary round costs no life, catches her share, and is seldom dizzy', () => {
    const runs = runsOf(['sloppy', 'toddler']);
    expect(sum(runs, ({ livesLost }) => livesLost[1])).toBe(0);
    expect(secondShare(runs)).toBeGreaterThan(0.25);
    expect(secondDizzy(runs)).toBeLessThan(0.12);
    expect(giantShare(runs)).toBeGreaterThan(0.3);
  });

  it.each(['toddler', 'sloppy', 'idle', 'random'])(
    'a toddler and a partner who is %s fill the baskets in about a minute or two',
    (partner) => {
      const runs = runsOf(['toddler', partner]);
      expect(
        runs.filter(({ isFull, seconds, lives }) => !isFull || lives < 3 || seconds < 45 || seconds > 150),
      ).toEqual([]);
    },
  );
});
