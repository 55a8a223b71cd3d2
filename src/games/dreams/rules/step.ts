import { inputOf, type Input } from '../../../sim/game.ts';
import { isBeaten, moveBoss } from './boss/boss.ts';
import { moveClockwork } from './clocks/clockwork.ts';
import { goOnTurning } from './clocks/turn.ts';
import type { DreamEvent } from './events.ts';
import { moveFair } from './fair/fair.ts';
import { guide } from './firefly/firefly.ts';
import { moveNightmares } from './nightmares/behaviour.ts';
import { moveShots } from './nightmares/shots.ts';
import { stomp } from './nightmares/stomp.ts';
import { floatBubble, noteHaven } from './player/bubble.ts';
import { ageClouds, refillClouds } from './player/clouds.ts';
import { meetHazards } from './player/health.ts';
import { countTaps, isMashing, repeatHeld } from './player/held.ts';
import type { Steering } from './player/movement.ts';
import { touchMarkers } from './player/pickups.ts';
import { pressSwing, swingPillow } from './player/pillow.ts';
import { movePlayer, pressJump, steeringOf } from './player/player.ts';
import { goHome, goIn, turnAway } from './room/doors.ts';
import { finish } from './room/ending.ts';
import { endTrail } from './room/feathers.ts';
import { moveFriends } from './room/friends.ts';
import { enterRoom, returnToCheckpoint } from './room/level.ts';
import { ageBiscuits, moveGates } from './room/mechanisms.ts';
import { turnKeys } from './room/padlocks.ts';
import { toppleBlocks } from './room/toy-blocks.ts';
import type { Action, Command, DreamState, Player } from './state.ts';
import { moveHead } from './together/heads.ts';
import { keepTogether } from './together/keep-together.ts';
import { reseat } from './together/seats.ts';
import { clearTheLine, moveTrains } from './train/run.ts';
import { moveWoods } from './woods/woods.ts';

/** One tick of In Your Dreams. */
export function step(state: DreamState, inputs: readonly Input<Action, Command>[]): DreamEvent[] {
  const events: DreamEvent[] = [];
  for (const input of inputs) for (const command of input.commands) obey(state, command, events);
  turnAway(state, events);
  if (state.isOver || state.asking) return events;
  const { level, players } = state;
  if (state.assists.endlessClouds) for (const player of players) refillClouds(player, events);
  state.progress.ticks += 1;
  if (state.passage) return pass(state, state.passage, events);
  if (level.clockwork.turning > 0) return goOnTurning(state, events);

  // Presses are heard even in a freeze, so that none is lost.
  const heard = players.map((player) => ({
    player,
    steering: hear(state, player, inputOf(inputs, player.seat), events),
  }));
  if (state.freeze > 0) {
    state.freeze -= 1;
    return events;
  }

  level.ticks += 1;
  ageClouds(state, events);
  moveTrains(state);
  moveWoods(state, events);
  for (const { player, steering } of heard) {
    if (player.bubble) floatBubble(state, player, player.bubble, events);
    else movePlayer(state, player, steering, events);
    stomp(state, player, events);
    moveHead(state, player);
    noteHaven(level, player);
    swingPillow(state, player, events);
  }
  moveFair(state, events);
  moveClockwork(state, events);
  moveFriends(state, events);
  toppleBlocks(level, events);
  clearTheLine(state, events);
  moveNightmares(state, events);
  moveShots(state, events);
  if (level.boss) moveBoss(state, level.boss, events);
  ageBiscuits(state, events);
  moveGates(state, events);
  for (const player of players) meetHazards(state, player, events);
  keepTogether(state, events);
  turnKeys(state, events);
  endTrail(state, events);
  for (const player of players) {
    touchMarkers(state, player, events);
    if (player.firefly) guide(state, player, player.firefly, events);
  }

  if (level.boss && isBeaten(level.boss)) finish(state, events);
  return events;
}

function hear(
  state: DreamState,
  player: Player,
  input: Input<Action, Command>,
  events: DreamEvent[],
): Steering {
  player.idle = input.held.length > 0 || input.stick !== 0 ? 0 : player.idle + 1;
  const steering = steeringOf(player, input);
  if (player.bubble) return steering;
  const isTap = input.pressed.includes('jump');
  if (player.care.repeatsHeld) countTaps(player, isTap);
  if (isTap && !isMashing(player)) pressJump(state, player, steering, events);
  if (input.pressed.includes('swing')) pressSwing(player, events);
  return player.care.repeatsHeld ? repeatHeld(state, player, input, steering, events) : steering;
}

function obey(state: DreamState, command: Command, events: DreamEvent[]): void {
  if (command.type === 'assist') state.assists = command.assists;
  else if (command.type === 'seat') reseat(state, command.seats, events);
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
