import { createStore } from 'zustand/vanilla';
import { createRun, type SpeedMark } from '../../runtime/run.ts';
import type { Shell } from '../../shell/mount/store.ts';
import { announcementFor } from './announcements.ts';
import { soundFor } from './audio/index.ts';
import { loadRooms } from './room-loader.ts';
import type { DreamEvent } from './rules/events.ts';
import { hud } from './rules/hud.ts';
import { offerAt } from './rules/room/offer.ts';
import type { DreamState } from './rules/state.ts';
import { step } from './rules/step.ts';
import type { DreamRecording } from './rules/trial.ts';
import type { DreamRun } from './run.ts';
import { createView } from './view/index.ts';

export interface TrialResult {
  ticks: number;
  stars: number;
  /** Everything that was pressed, and every command, such as switching on an assist. */
  recording: DreamRecording;
  /** The lowest game speed that it was played at. */
  speed: number;
}

interface TrialOptions {
  /** From `createTrial`. */
  state: DreamState;
  shell: Shell;
  onFinish: (result: TrialResult) => void;
}

/** Joins a trial to its pictures, controls and sounds. It saves nothing, and never touches the player's dream. */
export async function loadTrial({ state, shell, onFinish }: TrialOptions): Promise<DreamRun> {
  const { pictures } = await loadRooms(state);
  const speedMark: SpeedMark = { slowest: 1 };
  const view = createView(state);

  function onEvent(event: DreamEvent): void {
    if (event.type !== 'trialEnded') return;
    onFinish({ ticks: event.ticks, stars: state.progress.stars.length, recording, speed: speedMark.slowest });
  }

  const run = createRun({
    state,
    rules: { step, hud },
    view,
    pictures,
    speedMark,
    outputs: shell,
    soundFor,
    announcementFor,
    onEvent,
  });
  const recording = run.record();
  return {
    ...run,
    isWaiting: createStore(() => false),
    fit: view.fit,
    offerAt: (room) => offerAt(state, room),
  };
}
