import { shallow } from 'zustand/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Pictures } from '../runtime/canvas/pictures.ts';
import type { Bindings } from '../runtime/input/controls.ts';
import type { Scene } from '../runtime/scene.ts';
import type { Hud, Rules } from '../sim/game.ts';

/** How a game looks. It may keep cosmetic state of its own, and never changes the game's. */
export interface View<Event> extends Pick<Scene<never>, 'camera' | 'draw'> {
  /** Called after each tick, with what happened in it. */
  update: (events: readonly Event[]) => void;
}

/** One go at a game. React sees only its `hud`. */
export interface Run<Action extends string, GameHud> extends Scene<Action> {
  hud: StoreApi<GameHud>;
}

interface RunParts<State, Action extends string, Event, GameHud extends Hud> {
  state: State;
  rules: Rules<State, Action, Event, GameHud>;
  view: View<Event>;
  pictures: Pictures;
  bindings: Bindings<Action>;
  onEvent: (event: Event) => void;
}

export function createRun<State, Action extends string, Event, GameHud extends Hud>(
  parts: RunParts<State, Action, Event, GameHud>,
): Run<Action, GameHud> {
  const { state, rules, view, pictures, bindings, onEvent } = parts;
  const hud = createStore(() => rules.hud(state));

  return {
    hud,
    pictures,
    bindings,
    camera: view.camera,
    draw: view.draw,
    tick(input) {
      const events = rules.step(state, input);
      view.update(events);
      events.forEach(onEvent);
      const next = rules.hud(state);
      if (!shallow(next, hud.getState())) hud.setState(next);
    },
  };
}
