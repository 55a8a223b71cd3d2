import { build } from '../../src/games/dreams/maker/plan/build.ts';
import { createTrial } from '../../src/games/dreams/rules/trial.ts';
import { distanceTo } from './dream-search.js';
import { createDreamer } from './dreamer.js';

const through =
  (kind, isReached) =>
  ({ level: { room } }) => {
    const away = distanceTo(
      room,
      room.markers.find((marker) => marker.kind === kind),
    );
    return {
      name: kind,
      isReached,
      distance: ({ players: [player] }) => away(player) - 2 * player.doorway,
      distanceOnward: () => 0,
    };
  };

/** The inputs that win a made room. `waypoints` are for each page in turn. */
export function winMadeRoom(plan, waypoints = []) {
  const { room } = build(plan);
  const dreamer = createDreamer(createTrial(room, [{ isGentle: false }]));
  dreamer.crossRoom(Object.fromEntries(room.sections.map(({ id }, page) => [id, waypoints[page]])));
  dreamer.visit(
    through('door', ({ isOver }) => isOver),
    room.sections.length - 1,
  );
  return dreamer.inputs;
}

/** The inputs that lead from a lamp in the hub through the Dream Maker's door. */
export function enterMaker(state) {
  const dreamer = createDreamer(state);
  dreamer.visit(
    through('makerDoor', ({ passage }) => passage?.to === 'hub'),
    state.level.checkpoint,
  );
  dreamer.waitWhile(() => state.passage);
  return dreamer.inputs;
}
