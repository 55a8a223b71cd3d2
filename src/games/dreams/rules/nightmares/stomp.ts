import { overlaps } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { bodyBox } from '../player/collision.ts';
import { move, type Steering } from '../player/movement.ts';
import type { Body, DreamState, Level, Nightmare, Player } from '../state.ts';
import { COYOTE_SECONDS } from '../tuning.ts';
import { nightmareBox, switchTo } from './nightmares.ts';

const STOMP = {
  /** With jump held he rises over three tiles, and without it a little over one. */
  bounceSpeed: 730,
  freezeSeconds: 0.07,
};

/** Any touch on the way down counts, if his feet were above its middle. */
function underfoot({ nightmares }: Level, body: Body): Nightmare[] {
  if (body.speedY <= 0) return [];
  const before = body.y - body.speedY * TICK_SECONDS;
  return nightmares.filter((nightmare) => {
    const box = nightmareBox(nightmare);
    return before <= (box.top + box.bottom) / 2 && overlaps(bodyBox(body), box);
  });
}

export function stompsWithin(level: Level, body: Body, steering: Steering, ticks: number): boolean {
  const ghost = { ...body };
  for (let tick = 0; tick < ticks && !ghost.footing; tick++) {
    move(level, ghost, steering);
    if (underfoot(level, ghost).length > 0) return true;
  }
  return false;
}

/** Landing on a nightmare flattens it for a while, and bounces him. It takes the pillow to beat it. */
export function stomp(state: DreamState, player: Player, events: DreamEvent[]): void {
  const nightmares = player.bubble ? [] : underfoot(state.level, player);
  if (nightmares.length === 0) return;
  for (const nightmare of nightmares) switchTo(nightmare, 'flattened');
  // It is a jump, so holding the button carries it higher, and a press that comes a little late makes no cloud.
  player.speedY = -STOMP.bounceSpeed;
  player.isJumping = true;
  player.coyote = toTicks(COYOTE_SECONDS);
  state.freeze = toTicks(STOMP.freezeSeconds);
  happened(events, 'stomped', player);
}
