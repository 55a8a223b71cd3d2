import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Speaker } from '../../runtime/audio/speaker.ts';
import { loadPictures } from '../../runtime/canvas/pictures.ts';
import type { Bindings } from '../../runtime/input/controls.ts';
import { claim, type Claim, type Resumable } from '../../runtime/resumable.ts';
import type { Save } from '../../runtime/saves.ts';
import { createRun, type Run } from '../../shell/run.ts';
import { withBloom, type Album } from './album.ts';
import { PICTURES } from './art/index.ts';
import { soundFor } from './audio/index.ts';
import type { FarmResult } from './props.ts';
import type { FarmEvent } from './rules/events.ts';
import { hud, type FarmHud } from './rules/hud.ts';
import { KINDS } from './rules/kinds.ts';
import type { Action, Command, FarmState } from './rules/state.ts';
import { step } from './rules/step.ts';
import { createView } from './view/index.ts';

export interface FarmRun extends Run<Action, Command, FarmHud>, Claim {
  /** The last thing that deserved a banner, and what the clock showed then. */
  news: StoreApi<{ id: number; time: number; event: FarmEvent }>;
}

interface RunOptions {
  state: FarmState;
  speaker: Speaker;
  updateGarden: Save<Resumable<FarmState>>['update'];
  updateAlbum: Save<Album>['update'];
  onFinish: (result: FarmResult) => void;
}

const BINDINGS: Bindings<Action> = {
  keys: {
    arrowleft: 'left',
    arrowright: 'right',
    arrowup: 'previousKind',
    arrowdown: 'nextKind',
    x: 'plant',
    z: 'water',
    ' ': 'tend',
    c: 'dig',
    s: 'shop',
    ...Object.fromEntries(KINDS.map((_, index) => [index + 1, `kind${index}`])),
  },
  pad: {
    left: 'left',
    right: 'right',
    'stick-left': 'left',
    'stick-right': 'right',
    up: 'previousKind',
    down: 'nextKind',
    leftBumper: 'previousKind',
    rightBumper: 'nextKind',
    confirm: 'tend',
    west: 'dig',
    north: 'shop',
  },
};

const SECONDS_BETWEEN_SAVES = 2;
/** These are saved at once, because it would hurt to lose them. */
const MILESTONES = new Set<FarmEvent['type']>(['bloomed', 'bought', 'waveStarted', 'waveEnded']);
const HEADLINES = new Set<FarmEvent['type']>(['waveStarted', 'rainBegan', 'duskFell', 'starEarned']);

/** Joins the rules to their pictures, controls, sounds and saves. */
export async function loadRun({
  state,
  speaker,
  updateGarden,
  updateAlbum,
  onFinish,
}: RunOptions): Promise<FarmRun> {
  const pictures = await loadPictures(PICTURES);
  const { turn, save } = claim(updateGarden, state);
  const news: FarmRun['news'] = createStore(() => ({
    id: 0,
    time: hud(state).time,
    event: { type: 'waveStarted' },
  }));

  function onEvent(event: FarmEvent): void {
    const sound = soundFor(event);
    if (sound) speaker.play(sound);
    if (MILESTONES.has(event.type)) save();
    if (HEADLINES.has(event.type) || (event.type === 'bloomed' && event.isRare)) {
      news.setState(({ id }) => ({ id: id + 1, time: hud(state).time, event }));
    }
    if (event.type === 'bloomed') updateAlbum((album) => withBloom(album, event.kind, event.isRare));
    if (event.type === 'waveEnded') {
      const { wave, won, earned, stars } = event;
      if (won) updateAlbum((album) => ({ ...album, bestWave: Math.max(album.bestWave, wave) }));
      onFinish({ wave, won, earned, stars });
    }
  }

  const run = createRun({
    state,
    rules: { step, hud },
    view: createView(state),
    pictures,
    bindings: BINDINGS,
    onEvent,
  });
  run.hud.subscribe(({ time, isShopping }, before) => {
    const isDue = time !== before.time && time % SECONDS_BETWEEN_SAVES === 0;
    if (isDue || isShopping !== before.isShopping) save();
  });
  return { ...run, turn, news, save };
}
