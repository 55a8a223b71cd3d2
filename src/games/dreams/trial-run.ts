import { createStore } from 'zustand/vanilla';
import { createRun, type SpeedMark } from '../../runtime/run.ts';
import type { Shell } from '../../shell/mount/store.ts';
import { toTicks } from '../../sim/game.ts';
import { sum } from '../../sim/lists.ts';
import { announcementFor } from './announcements.ts';
import { soundFor } from './audio/index.ts';
import { createRival } from './ghosts/rival.ts';
import { loadRooms } from './room-loader.ts';
import type { DreamEvent } from './rules/events.ts';
import { hud } from './rules/hud.ts';
import { offerAt } from './rules/room/offer.ts';
import type { Room } from './rules/room/room.ts';
import type { DreamState } from './rules/state.ts';
import { step } from './rules/step.ts';
import { createTrial, type DreamRecording, type Take } from './rules/trial.ts';
import type { DreamRun } from './run.ts';
import type { Company } from './view/company.ts';
import { drawGhostlySheep } from './view/ghosts/figure.ts';
import { createView } from './view/index.ts';
import { dressing } from './wardrobe/dressing.ts';
import type { DreamsWords } from './words/index.ts';

export interface TrialResult {
  ticks: number;
  stars: number;
  /** Everything that was pressed, and every command, such as switching on an assist. */
  recording: DreamRecording;
  /** The lowest game speed that it was played at. */
  speed: number;
  /** An assist was on at some time. */
  isAssisted: boolean;
  /** Somebody joined, left or changed her way of playing. */
  isReseated: boolean;
}

/** Whether it was made without helpers. Only then does its recording, without commands, play the same again. */
export function isUnaided({ speed, isAssisted, isReseated }: TrialResult): boolean {
  return speed >= 1 && !isAssisted && !isReseated;
}

interface TrialOptions {
  /** From `createTrial`. */
  state: DreamState;
  shell: Shell;
  words: () => DreamsWords;
  /** An earlier go at the same room, to race as a ghost. */
  rival?: Take | undefined;
  onFinish: (result: TrialResult) => void;
}

const CLOCK_STEP = toTicks(0.1);

/** Joins a trial to its pictures, controls and sounds. It saves nothing, and never touches the player's dream. */
export function loadTrial({ rival, ...options }: TrialOptions): Promise<DreamRun> {
  return loadWith(rival ? createRival(options.state.level.room, rival) : {}, options);
}

interface ReplayOptions extends Take {
  room: Room;
  shell: Shell;
  words: () => DreamsWords;
  /** Called once: at the way out, when the recording runs out, or when anybody presses anything. */
  onEnd: () => void;
}

/** A press so soon is the second half of the double tap that began it. */
const DEAF_TICKS = toTicks(0.5);

/** A go at a trial, to be watched: a ghost plays it, and the camera follows. It is shown like any other run. */
export async function loadReplay({
  room,
  seats,
  recording,
  shell,
  words,
  onEnd,
}: ReplayOptions): Promise<DreamRun> {
  const state = createTrial(room, seats);
  const run = await loadWith({ drawSheep: drawGhostlySheep }, { state, shell, words, onFinish: () => {} });
  const length = sum(recording.map(([ticks]) => ticks));
  let ticks = 0;
  let hasEnded = false;
  run.playBack(recording);
  return {
    ...run,
    tick(devices, speed) {
      if (hasEnded) return;
      run.tick(devices, speed);
      const isPressed = ++ticks > DEAF_TICKS && devices.some(({ pressed }) => pressed.length > 0);
      hasEnded = isPressed || state.isOver || ticks >= length;
      if (hasEnded) onEnd();
    },
  };
}

async function loadWith(
  company: Company,
  { state, shell, words, onFinish }: TrialOptions,
): Promise<DreamRun> {
  const { pictures } = await loadRooms(state);
  const speedMark: SpeedMark = { slowest: 1 };
  const view = createView(state, company);
  const clock = createStore(() => 0);
  let isAssisted = false;
  let isReseated = false;

  function onEvent(event: DreamEvent): void {
    isReseated ||= event.type === 'joined' || event.type === 'left';
    if (event.type !== 'trialEnded') return;
    const stars = state.progress.stars.length;
    onFinish({ ticks: event.ticks, stars, recording, speed: speedMark.slowest, isAssisted, isReseated });
  }

  const run = createRun({
    state,
    rules: { step, hud },
    view,
    pictures,
    speedMark,
    outputs: shell,
    soundFor,
    announcementFor: (event, now) => announcementFor(event, now, words(), shell.words()),
    onEvent,
    // Or the recording would go on growing behind the results.
    mayTick: () => !state.isOver,
  });
  const recording = run.record();
  return {
    ...run,
    tick(devices, speed) {
      run.tick(devices, speed);
      isAssisted ||= state.assists.endlessClouds || state.assists.noDamage;
      clock.setState(state.progress.ticks - (state.progress.ticks % CLOCK_STEP), true);
    },
    clock,
    isWaiting: createStore(() => false),
    fit: view.fit,
    dress: dressing(view, pictures),
    offerAt: (room) => offerAt(state, room),
  };
}
