import { toTicks, type Point, type Seat } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { blowBubble, placeBeside } from '../player/bubble.ts';
import { careFor, type Care } from '../player/care.ts';
import { popCloud } from '../player/clouds.ts';
import { createPlayer } from '../player/player.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { FIREFLY, TOGETHER } from '../tuning.ts';

/** The first stands at the place, and the other beside him. */
export function createPlayers(
  level: Level,
  place: Point,
  [first = careFor(), ...rest]: Care[],
): DreamState['players'] {
  const beside = placeBeside(level, place, 1);
  return [createPlayer(place, first, 0), ...rest.map((care, index) => createPlayer(beside, care, index + 1))];
}

export function greet(player: Player): void {
  if (player.firefly) player.greeting = toTicks(FIREFLY.greetingSeconds);
}

/** One who joins arrives in a bubble, and one who leaves takes her clouds with her. The first seat never changes. */
export function reseat(state: DreamState, seats: readonly Seat[], events: DreamEvent[]): void {
  const { level } = state;
  const [first, ...before] = state.players;
  const after = seats.slice(1).map((seat, index) => {
    const care = careFor(seat);
    return before[index]?.care === care ? before[index] : createJoiner(first, care, index + 1, events);
  });
  for (const gone of before.filter((player) => !after.includes(player))) {
    for (const cloud of level.clouds) if (cloud.seat === gone.seat) popCloud(level, cloud, events);
    level.heads = level.heads.filter(({ seat }) => seat !== gone.seat);
    if (!seats[gone.seat]) happened(events, 'left', gone);
  }
  state.players = [first, ...after];
  state.progress.isShared ||= after.length > 0;
}

function createJoiner({ x, y, facing }: Player, care: Care, seat: number, events: DreamEvent[]): Player {
  const { behind, above } = TOGETHER.bubble;
  const player = { ...createPlayer({ x: x - facing * behind, y: y - above }, care, seat), idle: 0 };
  greet(player);
  blowBubble(player, null, events);
  happened(events, 'joined', player);
  return player;
}
