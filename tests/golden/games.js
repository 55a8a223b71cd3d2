import { createState as newBasket } from '../../src/games/basket/rules/state.ts';
import { step as stepBasket } from '../../src/games/basket/rules/step.ts';
import { readRooms } from '../../src/games/dreams/rooms/index.ts';
import { createState as newDream } from '../../src/games/dreams/rules/room/level.ts';
import { newProgress } from '../../src/games/dreams/rules/room/progress.ts';
import { step as stepDreams } from '../../src/games/dreams/rules/step.ts';
import { createState as newFarm } from '../../src/games/farm/rules/state.ts';
import { step as stepFarm } from '../../src/games/farm/rules/step.ts';

const placeOf = ({ x, y }) => [x, y];

/**
 * How each game starts and steps, and the `values` of its state that a hash is taken of. They are listed, so
 * that renaming or adding a field leaves every hash as it was.
 */
export const GAMES = {
  basket: {
    start: ({ seed, shape }) => newBasket(seed, shape),
    step: stepBasket,
    values: ({ ticks, lives, treats, streak, timers, baskets: [basket], things, gaps, director }) => [
      [ticks, lives, treats, streak, timers.immunity, timers.grace, basket.x, basket.velocity],
      things.map(({ kind, x, y, speed }) => [kind, x, y, speed]),
      gaps.map(({ x }) => x),
      director.random.state,
    ],
  },
  farm: {
    start: ({ seed }) => newFarm(seed),
    step: stepFarm,
    values: ({ phase, isShopping, wave, stars, purse, kinds, tools, farmers: [farmer], garden, random }) => [
      [phase, isShopping, wave, stars, purse, kinds, farmer.chosen, tools.boots, tools.can, tools.charm],
      [garden.ticks, garden.earned, farmer.x, garden.visitor?.plot],
      garden.plots.map((plant) => plant && [plant.kind, plant.stage, plant.water, plant.isRare, plant.made]),
      random.state,
    ],
  },
  dreams: {
    start: ({ seed, progress }) => newDream(readRooms(), { ...newProgress(), ...progress }, seed),
    step: stepDreams,
    values: ({ players: [player], level, progress, random, isOver }) => [
      [player.x, player.y, player.speedX, player.speedY, player.hearts, player.cloudsLeft],
      [level.id, level.checkpoint, level.ticks, level.broken.length, isOver],
      [progress.keys.length, progress.stars.length, progress.cracks, progress.ticks],
      level.nightmares.map(({ x, y, health }) => [x, y, health]),
      [level.clouds, level.shots, level.boss?.paws ?? []].map((things) => things.map(placeOf)),
      random.state,
    ],
  },
};
