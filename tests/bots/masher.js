import { nightmareBox } from '../../src/games/dreams/rules/nightmares/nightmares.ts';
import { isSolid } from '../../src/games/dreams/rules/player/collision.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { distance } from '../../src/sim/box.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { between, createRandom } from '../../src/sim/random.ts';

const TAP_SECONDS = [0.12, 0.2];
/** How long he keeps on the way that he chose, before he looks again. */
const GLANCE_SECONDS = [0.1, 0.25];
/** He hops once he has pushed for this long and got nowhere. */
const BLOCKED_SECONDS = 0.75;
const HOP_SECONDS = 0.5;

/**
 * Walks at the nearest nightmare of a section, and mashes swing five to eight times a second. He hops when he is
 * blocked, at a brink, and under a flier. He never makes a cloud, waits or looks away.
 */
function createMasher(seed, section) {
  const random = createRandom(seed);
  const after = (seconds) => toTicks(between(random, ...seconds));
  let [untilTap, untilGlance, direction, hop] = [0, 0, 1, 0];
  let mark = { x: 0, ticks: 0 };

  return ({ level, players: [player] }) => {
    const [nearest] = level.nightmares
      .filter((nightmare) => nightmare.section === section)
      .toSorted((a, b) => distance(a, player) - distance(b, player));
    if (--untilGlance <= 0) [direction, untilGlance] = [nearest.x < player.x ? -1 : 1, after(GLANCE_SECONDS)];
    mark =
      Math.abs(player.x - mark.x) > TILE ? { x: player.x, ticks: 0 } : { ...mark, ticks: mark.ticks + 1 };

    const column = Math.floor((player.x + direction * 8) / TILE);
    const isAtBrink = [0, 1, 2, 3].every((down) => !isSolid(level, column, player.y / TILE + down));
    const isUnder =
      Math.abs(nearest.x - player.x) < TILE && nightmareBox(nearest).bottom < player.y - 2 * TILE;
    const isBlocked = mark.ticks > toTicks(BLOCKED_SECONDS);
    const pressed = [];
    if (player.footing && --hop < 0 && (isBlocked || isAtBrink || isUnder)) {
      pressed.push('jump');
      [hop, mark.ticks] = [toTicks(HOP_SECONDS), 0];
    } else if (!player.footing) hop -= 1;
    if (--untilTap <= 0) {
      pressed.push('swing');
      untilTap = after(TAP_SECONDS);
    }
    const held = [direction < 0 ? 'left' : 'right', ...(hop > 0 ? ['jump'] : []), ...pressed];
    return { ...NO_INPUT, held: [...new Set(held)], pressed };
  };
}

/** Mashes in the section where `state` opens, fainting as often as he likes, until it is won or the time is up. */
export function mash(state, seed, seconds) {
  const { level } = state;
  const section = level.checkpoint;
  const masher = createMasher(seed, section);
  const left = () => level.nightmares.filter((nightmare) => nightmare.section === section);
  const counts = {};
  while (left().length > 0 && state.progress.ticks < toTicks(seconds))
    for (const { type } of step(state, [masher(state)])) counts[type] = (counts[type] ?? 0) + 1;
  return { counts, left: left(), seconds: state.progress.ticks / 60 };
}
