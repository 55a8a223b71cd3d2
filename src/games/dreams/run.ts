import type { StoreApi } from 'zustand/vanilla';
import { createRun, type Run } from '../../runtime/run.ts';
import type { Save } from '../../runtime/saves/storage.ts';
import type { Shell } from '../../shell/mount/store.ts';
import type { Resumed } from '../../shell/saves/use-resumable.tsx';
import type { Seat } from '../../sim/game.ts';
import { announcementFor } from './announcements.ts';
import { soundFor } from './audio/index.ts';
import { createGuide, type Guide } from './ghosts/guide.ts';
import type { DreamsResult } from './props.ts';
import { loadRooms } from './room-loader.ts';
import { readRooms } from './rooms/index.ts';
import { ALL_STARS } from './rooms/list.ts';
import { isMilestone, type DreamEvent } from './rules/events.ts';
import { hud, type DreamHud } from './rules/hud.ts';
import { createState } from './rules/room/level.ts';
import { offerAt, type Offer } from './rules/room/offer.ts';
import { type RoomId } from './rules/room/room.ts';
import type { Action, Command, Progress } from './rules/state.ts';
import { step } from './rules/step.ts';
import { betterOf, type Records } from './save.ts';
import { drawDoorMedals } from './view/door-medals.ts';
import { drawDoorNames } from './view/door-names.ts';
import { createView, type DreamView } from './view/index.ts';
import { dressing, type Dressed } from './wardrobe/dressing.ts';
import type { DreamsWords } from './words/index.ts';

export interface DreamRun extends Run<Action, Command, DreamHud>, Pick<DreamView, 'fit'> {
  /** Puts the wardrobe's outfits on. */
  dress: (dressed: Dressed) => void;
  /** What a door offers. It cannot change while the door is asking. */
  offerAt: (room: RoomId) => Offer;
  /** Whether play is held between two rooms, for the next one's download. */
  isWaiting: StoreApi<boolean>;
  /** A trial's time, in ticks. It moves on ten times a second. */
  clock?: StoreApi<number>;
  /** A dream's ghost, who shows how. */
  guide?: Guide;
  /** Tells a dream's doors how many medals are won behind each. */
  showMedals?: (medalsOf: (room: RoomId) => number) => void;
}

interface RunOptions extends Resumed<Progress> {
  seed: number;
  /** One ordinary player, unless it says otherwise. */
  seats?: readonly Seat[];
  shell: Shell;
  words: () => DreamsWords;
  updateRecords: Save<Records>['update'];
  /** Takes its place once the dream has been shared. */
  updateSharedRecords: Save<Records>['update'];
  onFinish: (result: DreamsResult) => void;
  /** He has gone through the Dream Maker's door, and the dream is saved. */
  onMake?: () => void;
}

/** Joins the rules to their pictures, controls, sounds and saves. */
export async function loadRun(options: RunOptions): Promise<DreamRun> {
  const { state: progress, speedMark, seed, seats, shell, words, save, onFinish } = options;
  const state = createState(readRooms(), progress, seed, seats);
  const { pictures, mayTick, isWaiting } = await loadRooms(state);

  let isOffToMake = false;

  function onEvent(event: DreamEvent): void {
    isOffToMake ||= event.type === 'makerEntered';
    // By now the iris has shut.
    if (isOffToMake && event.type === 'roomEntered') options.onMake?.();
    if (isMilestone(event)) save();
    if (event.type === 'starFound' || event.type === 'dreamEnded') {
      const bestSeconds = event.type === 'dreamEnded' ? event.seconds : null;
      const update = progress.isShared ? options.updateSharedRecords : options.updateRecords;
      update((records) =>
        betterOf(records, {
          // Edited rooms may hold more, and a record beyond the real ones could not be imported.
          mostStars: Math.min(progress.stars.length, ALL_STARS),
          bestSeconds,
          starsSpeed: speedMark.slowest,
          timeSpeed: speedMark.slowest,
        }),
      );
    }
    if (event.type !== 'dreamEnded') return;
    const gentle = seats?.[0]?.isGentle ?? false;
    onFinish({ seconds: event.seconds, stars: event.stars, gentle, players: progress.isShared ? 2 : 1 });
  }

  const guide = createGuide(state, shell);
  let medalsOf = (_room: RoomId) => 0;
  const view = createView(state, {
    ...guide.company,
    draw(painter, moment, blend) {
      drawDoorNames(painter, moment, words());
      drawDoorMedals(painter, moment, medalsOf);
      guide.company.draw?.(painter, moment, blend);
    },
  });
  const run = createRun({
    state,
    rules: { step, hud },
    view,
    pictures,
    mayTick,
    speedMark,
    outputs: shell,
    soundFor,
    announcementFor: (event, now) => announcementFor(event, now, words(), shell.words()),
    onEvent,
  });
  return {
    ...guide.join({ ...run, fit: view.fit }),
    isWaiting,
    showMedals: (next) => void (medalsOf = next),
    dress: dressing(view, pictures),
    offerAt: (room) => offerAt(state, room),
  };
}
