import { bodyBox, isSolid, someTile } from '../../src/games/dreams/rules/player/collision.ts';
import { tileAt } from '../../src/games/dreams/rules/room/room.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { isBearAwaited } from '../../src/games/dreams/rules/woods/bear.ts';
import { flightOf, mothsIn } from '../../src/games/dreams/rules/woods/moths.ts';
import { LIGHT } from '../../src/games/dreams/rules/woods/tuning.ts';
import { distance } from '../../src/sim/box.ts';
import { toTicks } from '../../src/sim/game.ts';

// What the searching bot needs to know of light.

/** Time enough on a moonflower for a clumsy player to see where he is, and aim afresh. */
const REST_SECONDS = 2;

/** Whether he stands only on moonflowers whose lamp will not give him a rest. */
export function isFleeting(level, player) {
  if (player.footing?.on !== 'tile') return false;
  const isLasting = (column, row) => {
    const middle = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
    const tile = tileAt(level.room, column, row);
    if (tile !== 'moonflower') return tile === 'shelf' || isSolid(level, column, row);
    return (
      level.clouds.some(
        (cloud) =>
          cloud.ticksLeft >= toTicks(REST_SECONDS) &&
          distance(cloud, middle) <= (cloud.isHooked ? LIGHT.hooked : LIGHT.cloud),
      ) || level.woods.bears.some((bear) => bear.mode === 'happy' && distance(bear, middle) < LIGHT.bear)
    );
  };
  const soles = { ...bodyBox(player), top: player.y, bottom: player.y + 1 };
  return (
    someTile(soles, (column, row) => tileAt(level.room, column, row) === 'moonflower') &&
    !someTile(soles, isLasting)
  );
}

/** A clumsy twin who has dropped from the flowers to the ground is not still with him. */
export function isLeftBelow({ level, players: [player] }, { players: [twin] }) {
  return isFleeting(level, player) && twin.y !== player.y;
}

/** What tells two states apart, where there is light to go by. */
export function woodsKeyOf(level) {
  const flights = mothsIn(level.room).map((moth, index) => flightOf(level, moth, index, level.ticks));
  return [
    Math.ceil(Object.keys(level.woods.soaked).length / 4),
    flights.map(({ shining }) => Math.ceil(shining * 2)),
    level.woods.bears.map(({ mode, section }) => [
      mode === 'happy',
      isBearAwaited(level, section) && Math.floor(level.ticks / 30),
    ]),
  ];
}
