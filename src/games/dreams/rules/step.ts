import { TICKS_PER_SECOND, type Input } from '../../../sim/game.ts';
import { isBeaten, moveBoss } from './boss/boss.ts';
import type { DreamEvent } from './events.ts';
import { moveNightmares } from './nightmares/behaviour.ts';
import { moveShots } from './nightmares/shots.ts';
import { ageClouds, refillClouds } from './player/clouds.ts';
import { meetHazards } from './player/health.ts';
import { touchMarkers } from './player/pickups.ts';
import { pressSwing, swingPillow } from './player/pillow.ts';
import { movePlayer, pressJump, steeringOf } from './player/player.ts';
import { goHome, goIn, homeSection } from './room/doors.ts';
import { enterRoom, returnToCheckpoint } from './room/level.ts';
import { ageBiscuits, moveGates } from './room/mechanisms.ts';
import { turnKeys } from './room/padlocks.ts';
import { savePlace } from './room/progress.ts';
import { HUB } from './room/room.ts';
import { toppleBlocks } from './room/toy-blocks.ts';
import type { Action, Command, DreamState } from './state.ts';

/** One tick of In Your Dreams. */
export function step(state: DreamState, input: Input<Action, Command>): DreamEvent[] {
  const events: DreamEvent[] = [];
  for (const command of input.commands) obey(state, command, events);
  if (state.isOver || state.asking) return events;
  if (state.assists.endlessClouds) refillClouds(state.player, events);
  state.progress.ticks += 1;
  if (state.passage) return pass(state, state.passage, events);

  // Presses are heard even in a freeze, so that none is lost.
  const steering = steeringOf(state.player, input);
  if (input.pressed.includes('jump')) pressJump(state, steering, events);
  if (input.pressed.includes('swing')) pressSwing(state, events);
  if (state.freeze > 0) {
    state.freeze -= 1;
    return events;
  }

  const { level } = state;
  level.ticks += 1;
  ageClouds(state, events);
  movePlayer(state, steering, events);
  swingPillow(state, events);
  toppleBlocks(level, events);
  moveNightmares(state, events);
  moveShots(state, events);
  if (level.boss) moveBoss(state, level.boss, events);
  ageBiscuits(state, events);
  moveGates(state, events);
  meetHazards(state, events);
  turnKeys(state, events);
  touchMarkers(state, events);

  if (level.boss && isBeaten(level.boss)) {
    state.isOver = true;
    // The dream can go on from the hub, for the stars that are left.
    savePlace(state, HUB, homeSection(state));
    Object.assign(state.progress, { cracks: 0, isFinished: true });
    const seconds = Math.floor(state.progress.ticks / TICKS_PER_SECOND);
    events.push({ type: 'dreamEnded', seconds, stars: state.progress.stars.length });
  }
  return events;
}

function obey(state: DreamState, command: Command, events: DreamEvent[]): void {
  if (command.type === 'assist') state.assists = command.assists;
  else if (command.type === 'goIn') goIn(state, command.section, events);
  else if (command.type === 'stayOut') state.asking = null;
  else if (state.level.boss?.mask !== 'broken') goHome(state, events);
}

function pass(
  state: DreamState,
  passage: NonNullable<DreamState['passage']>,
  events: DreamEvent[],
): DreamEvent[] {
  if (--passage.ticksLeft > 0) return events;
  state.passage = null;
  if (passage.to === null) returnToCheckpoint(state, events);
  else enterRoom(state, events);
  return events;
}
