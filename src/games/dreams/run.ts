import { loadPictures } from '../../runtime/canvas/pictures.ts';
import type { Save } from '../../runtime/saves/storage.ts';
import { createRun, type Run } from '../../shell/run.ts';
import type { Shell } from '../../shell/store.ts';
import type { Resumed } from '../../shell/use-resumable.tsx';
import { announcementFor } from './announcements.ts';
import { PICTURES } from './art/index.ts';
import { soundFor } from './audio/index.ts';
import type { DreamsResult } from './props.ts';
import type { DreamEvent } from './rules/events.ts';
import { hud, type DreamHud } from './rules/hud.ts';
import { createState } from './rules/level.ts';
import { readRooms } from './rules/rooms.ts';
import type { Action, Command, Progress } from './rules/state.ts';
import { step } from './rules/step.ts';
import { betterOf, type Records } from './save.ts';
import { createView, type DreamView } from './view/index.ts';

export type DreamRun = Run<Action, Command, DreamHud> & Pick<DreamView, 'fit'>;

interface RunOptions extends Resumed<Progress> {
  seed: number;
  shell: Shell;
  updateRecords: Save<Records>['update'];
  onFinish: (result: DreamsResult) => void;
}

const MILESTONES = new Set<DreamEvent['type']>([
  'checkpoint',
  'returned',
  'starFound',
  'keyFound',
  'roomEntered',
  'maskCracked',
  'maskBroke',
  'dreamEnded',
]);

/** Joins the rules to their pictures, controls, sounds and saves. */
export async function loadRun(options: RunOptions): Promise<DreamRun> {
  const { state: progress, pace, seed, shell, save, updateRecords, onFinish } = options;
  const pictures = await loadPictures(PICTURES);
  const state = createState(readRooms(), progress, seed);

  function onEvent(event: DreamEvent): void {
    if (MILESTONES.has(event.type)) save();
    if (event.type === 'starFound' || event.type === 'dreamEnded') {
      const bestSeconds = event.type === 'dreamEnded' ? event.seconds : null;
      updateRecords((records) =>
        betterOf(records, {
          mostStars: progress.stars.length,
          bestSeconds,
          starsSpeed: pace.slowest,
          timeSpeed: pace.slowest,
        }),
      );
    }
    if (event.type === 'dreamEnded') onFinish({ seconds: event.seconds, stars: event.stars });
  }

  const view = createView(state);
  const run = createRun({
    state,
    rules: { step, hud },
    view,
    pictures,
    pace,
    shell,
    soundFor,
    announcementFor,
    onEvent,
  });
  return { ...run, fit: view.fit };
}
