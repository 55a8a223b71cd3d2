import { deedOf } from '../../src/games/dreams/ghosts/deeds.ts';
import { createStage, signsIn } from '../../src/games/dreams/ghosts/stage.ts';
import { FINDS } from '../../src/games/dreams/rules/room/finds.ts';
import { isLocked } from '../../src/games/dreams/rules/room/padlocks.ts';
import { doorsIn } from '../../src/games/dreams/rules/room/room.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { distance } from '../../src/sim/box.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { record } from '../../src/sim/recording.ts';
import { distanceTo } from '../bots/dream-search.js';
import { createDreamer } from '../bots/dreamer.js';
import { crossTogether } from '../bots/playground-pair.js';
import { ROUTES } from '../bots/routes/index.js';
import { isInSight, review } from './acts.js';

/** A way that the bot has not been told of is given up after this many places. */
const FEW_TRIES = 300;
const MOST_TRIES = 1500;

const isFind = (waypoint) => typeof waypoint === 'string' && waypoint.split(' ')[0] in FINDS;

/** Goes to a sign, and searches for a way to do each step of what it says. */
function obey(dreamer, state, sign) {
  const away = distanceTo(state.level.room, sign);
  const isAtSign = ({ players: [player] }) => player.footing !== null && distance(player, sign) < 2 * TILE;
  dreamer.pursue(`the ${sign.hint} sign`, sign, isAtSign);
  const { steps, foe } = deedOf(sign);
  const isFoe = ({ kind, section }) => section === sign.section && (foe === 'any' || foe === kind);
  // What a sign is about is a nightmare, or else lies on from it, and not far.
  const next = state.level.room.sections[sign.section + 1]?.checkpoint ?? sign;
  const onward = distanceTo(state.level.room, { x: next.x, y: next.y - 1 });
  function distanceOf({ players: [player], level }) {
    const foes = level.nightmares.filter(isFoe).map((nightmare) => distance(player, nightmare));
    if (foe) return Math.min(...foes, 100 * TILE);
    return onward(player) / 2 + Math.max(away(player) - 10 * TILE, 0);
  }
  for (const [place, each] of steps.entries()) {
    const isDone = (now) => each(now, now.players[0], sign) && (place > 0 || isInSight(now, sign));
    dreamer.pursue(`what the ${sign.hint} sign says`, sign, isDone, {
      distance: distanceOf,
      distanceOnward: ({ players: [player] }) => onward(player),
    });
  }
}

/** Each tick's inputs, from the section's lamp to the next, or through the way out. */
function play(state, waypoints, tries) {
  const { room, checkpoint: index, boss } = state.level;
  if (room.players > 1) return crossTogether(state).inputs;
  const dreamer = createDreamer(state, undefined, tries);
  for (const waypoint of waypoints) {
    if (waypoint.kind === 'sign') obey(dreamer, state, waypoint);
    else dreamer.visit(waypoint, index);
  }
  if (boss) dreamer.beatLunafur();
  else if (index < room.sections.length - 1) dreamer.cross(index, {});
  else dreamer.knock(doorsIn(room).find((door) => door.section === index && !isLocked(state, door)).leadsTo);
  return dreamer.inputs.map((input) => [input]);
}

function attempt(rooms, id, index, waypoints, tries) {
  const state = createStage(rooms, id, index);
  const recording = [];
  try {
    for (const inputs of play(state, waypoints, tries)) record(recording, inputs);
  } catch (error) {
    if (!error.message.startsWith('No way to')) throw error;
    return { problem: error.message };
  }
  // He shrinks away into the door, and stops short of the room beyond.
  const idle = state.players.map(() => NO_INPUT);
  for (; state.passage?.ticksLeft > 2; step(state, idle)) record(recording, idle);
  const { isCrossed, acts, strays } = review(rooms, id, index, recording);
  const ticks = recording.reduce((sum, [count]) => sum + count, 0);
  return isCrossed
    ? { waypoints, recording, acts, strays, ticks }
    : { problem: 'It was hurt, or did not get through.' };
}

/**
 * Has a bot cross a section, as straight as it can and doing what every sign says. Gives that crossing, any signs
 * that it could not obey, and the ticks of the quickest that it made on the way to it.
 */
export function findCrossing(rooms, id, index) {
  const { id: section } = rooms[id].sections[index];
  const signs = signsIn(rooms[id], index);
  const route = ROUTES[id]?.[section] ?? [];
  const jobs = route.filter((waypoint) => !isFind(waypoint));
  // A secret is best left out, and so are the places that only lead to it.
  const bare = jobs.filter((waypoint) => !Array.isArray(waypoint));
  const routes =
    jobs.length === route.length ? [route] : [...(bare.length < jobs.length ? [bare] : []), jobs, route];
  const unshown = ({ acts }) => signs.filter((_, place) => !acts[place]);
  /** An act that strays out of sight is better than none. */
  const faultsOf = (crossing) => unshown(crossing).length * signs.length * 2 + crossing.strays.length;
  const crossings = [];
  const best = () => crossings.toSorted((a, b) => faultsOf(a) - faultsOf(b))[0];
  let problem;

  /** Returns whether it does what every sign says. */
  function tryOut(waypoints, tries = FEW_TRIES) {
    const crossing = attempt(rooms, id, index, waypoints, tries);
    problem = crossing.problem ?? problem;
    if (crossing.problem) return false;
    crossings.push(crossing);
    return unshown(crossing).length === 0;
  }

  routes.some((each) => tryOut(each, each === route ? MOST_TRIES : FEW_TRIES));
  if (crossings.length === 0) throw new Error(`The bot cannot cross "${section}" in ${id}. ${problem}`);
  // It is made to stop at the signs that it ignored, at each place in its route in turn.
  const { waypoints } = best();
  const ignored = unshown(best());
  if (ignored.length > 0)
    [...waypoints, null].some((_, place) => tryOut(waypoints.toSpliced(place, 0, ...ignored)));
  if (best().strays.length > 0) tryOut([...best().strays, ...best().waypoints]);
  return { ...best(), unshown: unshown(best()), quickest: Math.min(...crossings.map(({ ticks }) => ticks)) };
}
