import { build } from '../../src/games/dreams/maker/plan/build.ts';
import { doorsIn } from '../../src/games/dreams/rules/room/room.ts';
import { createTrial } from '../../src/games/dreams/rules/trial.ts';
import { distanceTo } from './dream-search.js';
import { createDreamer } from './dreamer.js';

function wayOut({ level: { room } }) {
  const away = distanceTo(room, doorsIn(room)[0]);
  return {
    name: 'the way out',
    isReached: ({ isOver }) => isOver,
    distance: ({ players: [player] }) => away(player) - 2 * player.doorway,
    distanceOnward: () => 0,
  };
}

/** The inputs that win a made room. `waypoints` are for each page in turn. */
export function winMadeRoom(plan, waypoints = []) {
  const { room } = build(plan);
  const dreamer = createDreamer(createTrial(room, [{ isGentle: false }]));
  dreamer.crossRoom(Object.fromEntries(room.sections.map(({ name }, page) => [name, waypoints[page]])));
  dreamer.visit(wayOut, room.sections.length - 1);
  return dreamer.inputs;
}
