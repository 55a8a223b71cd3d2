import { bodyBox, isSolid, someTile } from '../../src/games/dreams/rules/player/collision.ts';
import { tileAt } from '../../src/games/dreams/rules/room/room.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { flightOf, mothsIn } from '../../src/games/dreams/rules/woods/moths.ts';
import { LIGHT } from '../../src/games/dreams/rules/woods/tuning.ts';
import { distance } from '../../src/sim/box.ts';

// What the searching bot needs to know of light.

/** Whether he stands only on moonflowers whose lamp will not last. */
export function isFleeting(level, player) {
  if (player.footing.on !== 'tile') return false;
  const isLasting = (column, row) => {
    const middle = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
    const tile = tileAt(level.room, column, row);
    if (tile !== 'moonflower') return tile === 'shelf' || isSolid(level, column, row);
    return (
      level.clouds.some((cloud) => cloud.isHooked && distance(cloud, middle) <= LIGHT.hooked) ||
      level.woods.bears.some((bear) => bear.mode === 'happy' && distance(bear, middle) < LIGHT.bear)
    );
  };
  const soles = { ...bodyBox(player), top: player.y, bottom: player.y + 1 };
  return (
    someTile(soles, (column, row) => tileAt(level.room, column, row) === 'moonflower') &&
    !someTile(soles, isLasting)
  );
}

/** What tells two states apart, where there is light to go by. */
export function woodsKeyOf(level) {
  const flights = mothsIn(level.room).map((moth, index) => flightOf(level, moth, index, level.ticks));
  return [
    Math.ceil(Object.keys(level.woods.soaked).length / 4),
    flights.map(({ shining }) => Math.ceil(shining * 2)),
    level.woods.bears.map(({ mode, x }) => (mode === 'hoping' ? Math.round(x / TILE) : mode === 'happy')),
  ];
}
