import { TICK_SECONDS } from '../../../../sim/game.ts';
import { SITTING_HEIGHT } from '../../rules/tuning.ts';
import { SHOWER, showerPlaces, attract } from './boons.ts';
import { meet } from './catching.ts';
import type { AdventureEvent } from './events.ts';
import { fall } from './flights.ts';
import type { Plan } from './plan.ts';
import type { Drop, Flight } from './script.ts';
import type { AdventureState, Flier } from './state.ts';

/** A flight with this little left is on its last way down. */
const LAST_FALL_SECONDS = 0.5;

export function flightOf({ script }: Plan, { field }: AdventureState, { drop, aim }: Flier): Flight {
  return (drop === null ? undefined : script.drops[drop]) ?? fall(field, aim, SHOWER.speed);
}

/** Sends on its way whatever is due. */
export function setOut({ script }: Plan, state: AdventureState, events: AdventureEvent[]): void {
  const { baskets, field, clock } = state;
  for (let drop; (drop = script.drops[state.nextDrop]) && drop.at <= clock; state.nextDrop++) {
    // With two, what is aimed takes them in turn.
    const aim = baskets[state.nextDrop % baskets.length]?.x ?? 0;
    events.push({ type: 'setOut', flier: launch(state, drop, state.nextDrop, aim) });
  }
  for (const x of showerPlaces(state)) {
    launch(state, { at: clock, kind: 'treat', look: SHOWER.look, ...fall(field, x, SHOWER.speed) }, null, x);
  }
}

function launch(
  state: AdventureState,
  { at, kind, look, path }: Drop,
  drop: number | null,
  aim: number,
): Flier {
  const { x, y } = path(state.clock - at, aim);
  const flier = {
    id: state.nextId++,
    kind,
    look,
    drop,
    setOutAt: at,
    aim,
    x,
    y,
    speed: 0,
    speedX: 0,
    pull: 0,
    waited: 0,
  };
  state.things.push(flier);
  return flier;
}

/** Moves everything for a tick, and takes away what met a basket or came to its end. */
export function fly(plan: Plan, state: AdventureState, events: AdventureEvent[]): void {
  state.things = state.things.filter((flier) => {
    const wasAbove = flier.y < state.field.rimY;
    const flight = flightOf(plan, state, flier);
    const secondsLeft = flier.setOutAt + flight.seconds - state.clock;
    const isWanted = flier.kind === 'treat' && (flier.drop === null || plan.errand.wants(state, flier));
    if (isWanted) attract(state, flier);

    if (flier.waited > 0 || mayWait(plan, state, flier, secondsLeft)) wait(flier);
    else move(flier, flight.path(flight.seconds - Math.max(secondsLeft, 0), flier.aim));
    if (meet(state, flier, { wasAbove, isWanted }, events)) return false;
    if (flier.waited > 0 ? flier.waited * TICK_SECONDS < plan.level.waitSeconds : secondsLeft > 0)
      return true;

    if (flier.y >= state.field.rimY)
      events.push({ type: flier.waited > 0 ? 'vanished' : 'landed', thing: flier });
    if (isWanted && flier.drop !== null) {
      state.streak = 0;
      events.push({ type: 'treatMissed', flier });
    }
    return false;
  });
}

function move(flier: Flier, to: { x: number; y: number }): void {
  const x = to.x + flier.pull;
  flier.speedX = (x - flier.x) / TICK_SECONDS;
  flier.speed = (to.y - flier.y) / TICK_SECONDS;
  flier.x = x;
  flier.y = to.y;
}

/** In gentle play, what is worth having stops on the ground. */
function mayWait({ level, errand }: Plan, state: AdventureState, flier: Flier, secondsLeft: number): boolean {
  const { field } = state;
  const isDown = secondsLeft < LAST_FALL_SECONDS && flier.y >= field.groundY - SITTING_HEIGHT;
  if (level.waitSeconds === 0 || !isDown || flier.x < 0 || flier.x > field.width) return false;
  return flier.kind === 'power' || (flier.kind === 'treat' && errand.wants(state, flier));
}

function wait(flier: Flier): void {
  flier.waited += 1;
  flier.speed = flier.speedX = 0;
}
