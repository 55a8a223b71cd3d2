import { createStore, type StoreApi } from 'zustand/vanilla';
import { loadPictures, type Pictures } from '../../runtime/canvas/pictures.ts';
import { createRun, type Run } from '../../runtime/run.ts';
import type { Save } from '../../runtime/saves/storage.ts';
import type { Shell } from '../../shell/mount/store.ts';
import type { Resumed } from '../../shell/saves/use-resumable.tsx';
import { announcementFor, whereEveryoneIs } from './announcements.ts';
import { PICTURES } from './art/index.ts';
import { soundFor } from './audio/index.ts';
import { createKeepsake, type Homes, type Keepsake } from './keepsake.ts';
import type { FarmResult } from './props.ts';
import type { FarmEvent } from './rules/events.ts';
import { hud, type FarmHud } from './rules/hud.ts';
import { seatFarmers } from './rules/seats.ts';
import type { Action, Command, FarmState } from './rules/state.ts';
import { step } from './rules/step.ts';
import { furthest, withBloom, type Album, type SharedBests, type WaveRecord } from './save.ts';
import { PLAIN, type Finery } from './view/finery.ts';
import { createView } from './view/index.ts';
import type { FarmWords } from './words/index.ts';

export interface FarmRun extends Run<Action, Command, FarmHud> {
  /** Shows what she has at home from the next frame, with the pictures that it is drawn from. */
  adorn: (finery: Finery, pictures: Pictures) => void;
  /** The last thing that deserved a banner, and what the clock showed then. */
  news: StoreApi<{ id: number; time: number; event: FarmEvent }>;
  keepsake: Keepsake;
}

interface RunOptions extends Resumed<FarmState>, Homes {
  shell: Shell;
  words: () => FarmWords;
  /** The first player's alone. */
  updateAlbum: Save<Album>['update'];
  updateGentleBest: Save<WaveRecord>['update'];
  /** These two write to the saves of everyone who is playing. */
  updateAlbums: Save<Album>['update'];
  updateSharedBests: Save<SharedBests>['update'];
  onFinish: (result: FarmResult) => void;
}

const TIME_CHECKS = new Set([120, 60, 15]);
const SECONDS_BETWEEN_SAVES = 2;
/** These are saved at once, as is every change of screen, because it would hurt to lose them. */
const MILESTONES = new Set<FarmEvent['type']>([
  'bloomed',
  'bought',
  'refunded',
  'waveEnded',
  'joined',
  'left',
]);
const HEADLINES = new Set<FarmEvent['type']>([
  'waveStarted',
  'rainBegan',
  'duskFell',
  'starEarned',
  'presentGiven',
  'joined',
  'left',
]);

function isHeadline(event: FarmEvent): boolean {
  if (event.type === 'bloomed') return event.isRare;
  return event.type === 'guestAsked' ? event.isFirst : HEADLINES.has(event.type);
}

/** Joins the rules to their pictures, controls, sounds and saves. */
export async function loadRun(options: RunOptions): Promise<FarmRun> {
  const { state, speedMark, shell, words, save, onFinish } = options;
  const { updateAlbum, updateAlbums, updateGentleBest, updateSharedBests } = options;
  // A garden opens for whoever is seated now, however many saved it.
  seatFarmers(state, shell.seats);
  const pictures = new Map(await loadPictures(PICTURES));
  let finery = PLAIN;
  const news: FarmRun['news'] = createStore(() => ({
    id: 0,
    time: hud(state).time,
    event: { type: 'waveStarted' },
  }));

  const keepsake = createKeepsake(options);

  function noteWon(bestWave: number): void {
    const { mode, isShared } = state;
    const record = { bestWave, speed: speedMark.slowest };
    if (isShared) updateSharedBests((bests) => ({ ...bests, [mode]: furthest(bests[mode], record) }));
    else if (mode === 'gentle') updateGentleBest((best) => furthest(best, record));
    else updateAlbum((album) => ({ ...album, ...furthest(album, record) }));
  }

  function onEvent(event: FarmEvent): void {
    if (MILESTONES.has(event.type)) save();
    if (isHeadline(event)) {
      news.setState(({ id }) => ({ id: id + 1, time: hud(state).time, event }));
    }
    if (event.type === 'bloomed') updateAlbums((album) => withBloom(album, event.kind, event.isRare));
    if (event.type === 'waveEnded') {
      const { wave, won, earned, stars } = event;
      keepsake.give(state);
      if (won) noteWon(wave);
      onFinish({ wave, won, earned, stars, gentle: state.mode === 'gentle', players: state.garden.players });
    }
  }

  function adorn(next: Finery, more: Pictures): void {
    for (const [address, picture] of more) pictures.set(address, picture);
    finery = next;
  }

  const run = createRun({
    state,
    rules: { step, hud },
    view: createView(
      state,
      () => finery,
      (amount) => words().number(amount),
    ),
    pictures,
    speedMark,
    outputs: shell,
    soundFor,
    announcementFor: (event, now) => announcementFor(event, now, words(), shell.words()),
    onEvent,
  });
  run.hud.subscribe(({ time, phase, isShopping, purse, farmerModes }, before) => {
    // One who was not there for the wave has no flower of it to swap.
    if (farmerModes.length !== before.farmerModes.length) keepsake.settle();
    const isDue = time !== before.time && time % SECONDS_BETWEEN_SAVES === 0;
    if (time !== before.time && TIME_CHECKS.has(time))
      shell.announce(words()('announcements.timeLeft', { seconds: time }));
    // In a wave the purse only fills, and too often to save each time.
    const hasSpent = purse < before.purse || (purse > before.purse && phase !== 'growing');
    if (isDue || hasSpent || phase !== before.phase || isShopping !== before.isShopping) save();
  });
  shell.announce(whereEveryoneIs(state, words(), shell.words()));
  return { ...run, adorn, news, keepsake };
}
