import type { Point } from '../../../../sim/game.ts';
import type { DreamEvent } from '../events.ts';
import { floorOf, type Marker, type MarkerKind, type Room } from '../room/room.ts';
import type { DreamState } from '../state.ts';
import { createBall, moveBall } from './ball.ts';
import { ringBells } from './bells.ts';
import { letOffFireworks } from './fireworks.ts';
import { rockSeeSaw } from './see-saw.ts';
import type { Fair } from './state.ts';

export function createFair({ markers, sections }: Room): Fair {
  const all = (kind: MarkerKind) => markers.filter((marker) => marker.kind === kind);
  const placeOf = ({ section }: Marker, { x, y }: Point) => ({ x, y, section });
  return {
    bells: all('bell').map((bell) => ({ ...placeOf(bell, bell), ringing: 0, hasPealed: false })),
    seeSaws: all('seeSaw').map((pivot) => ({ ...placeOf(pivot, floorOf(pivot)), tilt: -1, stamp: null })),
    balls: sections.flatMap((_, index) => {
      const isHere = ({ section }: Marker) => section === index;
      return createBall(all('hoop').filter(isHere), all('bell').find(isHere)) ?? [];
    }),
    fireworks: 0,
  };
}

/** One tick of them, after the players have moved. */
export function moveFair(state: DreamState, events: DreamEvent[]): void {
  const { fair } = state.level;
  for (const seeSaw of fair.seeSaws) rockSeeSaw(state, seeSaw, events);
  for (const ball of fair.balls) moveBall(state, ball, events);
  ringBells(state, events);
  letOffFireworks(state, events);
}
