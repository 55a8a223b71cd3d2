import { deedOf, stepsDone } from '../../src/games/dreams/ghosts/deeds.ts';
import { createStage, signsIn } from '../../src/games/dreams/ghosts/stage.ts';
import { isTurned } from '../../src/games/dreams/rules/clocks/mirror.ts';
import { isReading } from '../../src/games/dreams/rules/player/hints.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { distance } from '../../src/sim/box.ts';
import { toTicks } from '../../src/sim/game.ts';
import { inputsOf } from '../../src/sim/recording.ts';

// The rule that cuts each sign's act from its section's recording.

/** An act begins within this of its sign, so that it is on the screen of one who is reading. */
const NEAR = 5 * TILE;
/** Any longer, and nobody would watch it to its point. */
const LONGEST_LEAD_TICKS = toTicks(9);
/** It runs on until he has firm ground under him, within these. */
const TAIL_TICKS = { least: toTicks(0.9), most: toTicks(4) };
/** So far across from a sign is on the screen of one who is reading it. */
const SIGHT = 11 * TILE;
const MEETING_RANGE = 3.5 * TILE;
const MISHAPS = new Set(['hurt', 'fell', 'fainted']);

export const isInSight = ({ players }, sign) => players.some(({ x }) => Math.abs(x - sign.x) < SIGHT);

/**
 * Plays a section's recording. Gives whether it crosses unhurt, and each sign's act, or null where
 * it does not do what the sign says.
 * `strays` are the signs whose deed is begun out of their sight.
 */
export function review(rooms, id, index, recording) {
  const state = createStage(rooms, id, index);
  const signs = signsIn(state.level.room, index).map((sign) => ({ sign, readTick: null, stepTicks: [] }));
  const frames = [frameOf(state)];
  const strays = [];
  let isHurt = false;
  for (const inputs of inputsOf(recording)) {
    isHurt ||= step(state, inputs).some(({ type }) => MISHAPS.has(type));
    frames.push(frameOf(state));
    for (const each of signs) {
      const { sign, stepTicks } = each;
      if (!isTurned(state.level.room) && state.players.some((player) => isReading(player, sign)))
        each.readTick ??= frames.length - 1;
      if (each.readTick !== null && stepsDone(state, sign, stepTicks.length) > stepTicks.length)
        stepTicks.push(frames.length - 1);
      if (stepTicks[0] === frames.length - 1 && !isInSight(state, sign)) strays.push(sign);
    }
  }
  const isThrough = state.level.checkpoint > index || state.isOver || Boolean(state.passage?.to);
  return { isCrossed: isThrough && !isHurt, acts: signs.map((each) => cut(frames, each)), strays };
}

function frameOf({ players, level }) {
  const isFirm = ({ footing }) => footing !== null && footing.on !== 'cloud';
  const shooters = level.shots.filter((shot) =>
    players.some((player) => distance(player, shot) < MEETING_RANGE),
  );
  const isMet = (nightmare) =>
    shooters.some(({ owner }) => owner === nightmare.id) ||
    players.some((player) => distance(player, nightmare) < MEETING_RANGE);
  const ridden = (kind) => players.flatMap(({ footing }) => (footing?.on === kind ? [footing.index] : []));
  return {
    places: isTurned(level.room) ? [] : players.map(({ x, y }) => ({ x, y })),
    isFirm: players.every(isFirm),
    nightmares: level.nightmares.filter(isMet).map(({ id }) => id),
    beds: ridden('bed'),
    trains: ridden('train'),
  };
}

/** From the firm ground on which he was last at the sign, to the first that he comes to after the deed. */
function cut(frames, { sign, readTick, stepTicks }) {
  if (stepTicks.length < deedOf(sign).steps.length) return null;
  const last = stepTicks.at(-1);
  // A step that was done before he came to the sign is not part of its act.
  const first = stepTicks.find((tick) => tick > readTick) ?? last;
  const away = ({ isFirm, places }) =>
    isFirm ? Math.min(...places.map((place) => distance(place, sign))) : Infinity;
  const lead = frames
    .slice(0, first)
    .map((frame, tick) => (first - tick > LONGEST_LEAD_TICKS ? Infinity : away(frame)));
  const nearest = Math.min(...lead);
  if (nearest > NEAR) return null;
  const from = lead.findIndex((each) => each <= nearest + TILE / 2);
  const landing = frames.findIndex(({ isFirm }, tick) => isFirm && tick >= last + TAIL_TICKS.least);
  const to = Math.min(landing < 0 ? Infinity : landing, last + TAIL_TICKS.most, frames.length - 1);
  const met = (kind) => [...new Set(frames.slice(from, to).flatMap((frame) => frame[kind]))];
  return { from, to, nightmares: met('nightmares'), beds: met('beds'), trains: met('trains') };
}
