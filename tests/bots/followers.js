import { readRooms } from '../../src/games/dreams/rooms/index.ts';
import { createState } from '../../src/games/dreams/rules/room/level.ts';
import { newProgress } from '../../src/games/dreams/rules/room/progress.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { between, createRandom } from '../../src/sim/random.ts';
import { record } from '../../src/sim/recording.ts';

// Bots for gentle play. They know nothing of the rooms: they see only which side the firefly is on, and its cue.

const REACTION_SECONDS = 0.4;
const GLANCE_SECONDS = [0.3, 0.9];
/** A firefly this near is neither left nor right. */
const CLOSE = 45;

export const gentleDream = (progress = {}, seed = 1, rooms = readRooms()) =>
  createState(rooms, { ...newProgress(), ...progress }, seed, [{ isGentle: true }]);

export const sightOf = ({ x, firefly }) => ({ across: firefly.x - x, cue: firefly.cue });

/** Glances up now and then, and acts on what it saw a moment before. `buttons` gives all that it holds but arrows. */
function follower(seed, buttons) {
  const random = createRandom(seed);
  const sights = [];
  let [seen, untilGlance, before] = [{ across: 0, cue: null }, 0, []];
  return (sight) => {
    sights.push(sight);
    const late = sights.length > toTicks(REACTION_SECONDS) ? sights.shift() : seen;
    if (--untilGlance <= 0) [seen, untilGlance] = [late, toTicks(between(random, ...GLANCE_SECONDS))];
    const arrows = Math.abs(seen.across) < CLOSE ? [] : [seen.across < 0 ? 'left' : 'right'];
    const held = [...arrows, ...buttons(seen, random)];
    const pressed = held.filter((action) => !before.includes(action));
    before = held;
    return { ...NO_INPUT, held, pressed };
  };
}

export const FOLLOWERS = {
  /** Never lets go of jump, and never finds the pillow. */
  holder: (seed) => follower(seed, () => ['jump']),
  /** Taps jump and the pillow two to five times a second. */
  masher(seed) {
    const untilTap = { jump: 0, swing: 0 };
    return follower(seed, (_, random) =>
      Object.keys(untilTap).filter((action) => {
        if (--untilTap[action] <= 0) untilTap[action] = toTicks(between(random, 0.2, 0.5));
        return untilTap[action] <= 5;
      }),
    );
  },
  /** Holds jump or the pillow only while the firefly holds it up. */
  copier: (seed) => follower(seed, ({ cue }) => (cue === 'jump' || cue === 'swing' ? [cue] : [])),
};

/** Plays until `isDone`, or for forty minutes. Returns the recording, and how often each thing happened. */
export function follow(state, bot, isDone = () => state.isOver, onTick = () => {}) {
  const recording = [];
  const counts = { rescued: 0 };
  for (let tick = 0; tick < toTicks(40 * 60) && !isDone(); tick++) {
    const input = bot(sightOf(state.players[0]));
    record(recording, [input]);
    const events = step(state, [input]);
    for (const { type } of events) counts[type] = (counts[type] ?? 0) + 1;
    if (
      events.some(({ type }) => type === 'bubbleBlown') &&
      state.players[0].bubble.to !== state.players[0].haven
    )
      counts.rescued += 1;
    onTick(events);
  }
  return { recording, counts };
}
