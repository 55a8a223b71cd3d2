import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Run } from '../../../runtime/run.ts';
import type { Shell } from '../../../shell/mount/store.ts';
import { toTicks } from '../../../sim/game.ts';
import { demoOf, fetchDemos } from '../demos/index.ts';
import type { DreamHud } from '../rules/hud.ts';
import type { Action, Command, DreamState } from '../rules/state.ts';
import type { Layout } from '../view/camera/framing.ts';
import type { Company } from '../view/company.ts';
import { drawAct } from '../view/ghosts/act.ts';
import { drawCurtain } from '../view/ghosts/curtain.ts';
import { drawPresses, type Caps } from '../view/ghosts/presses.ts';
import type { DreamView } from '../view/index.ts';
import { createShow, type Show } from './show.ts';
import { createSigns } from './signs.ts';
import { createStruggle, isFailure } from './struggle.ts';

/** What the screens know of the ghost who teaches. */
export interface Guide {
  /** How "Show me" stands. */
  status: StoreApi<'hidden' | 'offered' | 'showing'>;
  show: () => void;
  stop: () => void;
  /** Says what a seat's buttons look like, for the ghost to hold up. */
  setCaps: (seat: number, caps: Caps) => void;
}

type GuidedRun = Run<Action, Command, DreamHud> & Pick<DreamView, 'fit'>;

/** A press so soon is the second half of the double tap that began the show. */
const DEAF_TICKS = toTicks(0.6);
/** A change of picture fades in for this long. After a show the player is held meanwhile, to find himself. */
const CURTAIN_TICKS = toTicks(0.6);

/** The ghost who acts out signs, and plays a section when asked. Give the view its `company`, and then `join` the run. */
export function createGuide(state: DreamState, shell: Shell) {
  const signs = createSigns(state);
  const struggle = createStruggle(state);
  const status: Guide['status'] = createStore(() => 'hidden' as const);
  const caps: Caps[] = [];
  let layout: Layout | undefined;
  let show: Show | undefined;
  let isAsked = false;
  let curtain = 0;
  fetchDemos(state.level);

  const demoHere = () => demoOf(state.level, state.level.checkpoint);
  /** Held in mid-air, he would come back to a fall. */
  const isSteady = () =>
    !state.passage &&
    state.players.every(({ footing, bubble }) => bubble ?? (footing && footing.on !== 'cloud'));

  function change(next: Show | undefined): void {
    [show, curtain, isAsked] = [next, CURTAIN_TICKS, false];
    status.setState(next ? 'showing' : 'offered', true);
  }

  function stop(): void {
    if (show && show.ticks() > DEAF_TICKS) change(undefined);
  }

  const company: Company = {
    update(events) {
      if (events.some(({ type }) => type === 'roomEntered')) fetchDemos(state.level);
      if (events.some(isFailure)) signs.forget();
      signs.tick();
      struggle.tick(events);
      const isOffered = struggle.isHard() && demoHere() !== undefined;
      isAsked &&= isOffered;
      status.setState(isOffered ? 'offered' : 'hidden', true);
    },
    focus: () => signs.actor()?.place(),
    draw(painter, moment, blend) {
      const actor = signs.actor();
      if (!actor || actor.strength() === 0) return;
      const own = actor.ghost.momentAt(moment, actor.isMoving() ? blend : 1);
      drawAct(painter, own, moment, actor.act, actor.strength());
      const shown = own.state.players.length > 1 ? caps : caps.slice(signs.seat());
      drawPresses(painter, own, moment, actor.presses, shown, actor.strength());
    },
  };

  function join(run: GuidedRun): GuidedRun & { guide: Guide } {
    return {
      ...run,
      guide: {
        status,
        show: () => void (isAsked = !show),
        stop,
        setCaps: (seat, own) => void (caps[seat] = own),
      },
      fit(next, counters) {
        layout = next;
        run.fit(next, counters);
        show?.fit(next);
      },
      // Whatever a screen asks for is asked of the player's own dream.
      send(command, seat) {
        if (show) change(undefined);
        run.send(command, seat);
      },
      projection: (size) => (show?.scene ?? run).projection(size),
      tap: (point) => (show?.scene ?? run).tap(point),
      tick(devices, speed) {
        const demo = isAsked && isSteady() && demoHere();
        if (demo)
          change(createShow(state, demo, { pictures: run.pictures, speaker: shell.speaker, layout, caps }));
        if (curtain > 0) curtain -= 1;
        if (devices.some(({ pressed, stick }) => pressed.length > 0 || stick !== 0)) stop();
        if (show?.tick() === false) change(undefined);
        if (!show && curtain === 0) run.tick(devices, speed);
      },
      draw(painter, frame) {
        if (show) show.scene.draw(painter, frame);
        else run.draw(painter, curtain > 0 ? { ...frame, blend: 1 } : frame);
        drawCurtain(painter, curtain / CURTAIN_TICKS);
      },
    };
  }

  return { company, join };
}
