import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Effect } from '../runtime/audio/effect.ts';
import type { Painter } from '../runtime/canvas/painter.ts';
import type { Pictures } from '../runtime/canvas/pictures.ts';
import type { Frame, Scene } from '../runtime/scene.ts';
import { TICK_SECONDS, type Hud, type Input, type Rules } from '../sim/game.ts';
import { inputsOf, quantise, record, type Recording } from '../sim/recording.ts';
import { announce, type Shell } from './store.ts';

export interface Pace {
  slowest: number;
}

/** How a game looks. It may keep cosmetic state of its own, and never changes the game's. */
export interface View<Event> extends Pick<Scene<never>, 'camera'> {
  /** Called after each tick, with what happened in it and the seconds that have been ticked so far. */
  update: (events: readonly Event[], now: number) => void;
  /** `time` is the instant to show on that clock, which is up to a tick ago. */
  draw: (painter: Painter, frame: Frame, time: number) => void;
}

/** One go at a game. React reads its `hud` and sends it commands, and never touches its state. */
export interface Run<Action extends string, Command, GameHud> extends Scene<Action> {
  hud: StoreApi<GameHud>;
  /** The command is part of the next tick's input. */
  send: (command: Command) => void;
  /** Starts a recording, which grows with every tick from the next on. */
  record: () => Recording<Action, Command>;
  /** Takes each tick's input from a recording until it ends, and none from the player or the screens. */
  playBack: (recording: Recording<Action, Command>) => void;
}

interface RunParts<State, Action extends string, Command, Event, GameHud extends Hud> {
  state: State;
  rules: Rules<State, Action, Command, Event, GameHud>;
  view: View<Event>;
  pictures: Pictures;
  /** Lowered to the slowest game speed that the run is played at. */
  pace: Pace;
  shell: Pick<Shell, 'speaker' | 'store'>;
  soundFor: (event: Event) => Effect | null;
  announcementFor: (event: Event, state: State) => string | null;
  onEvent: (event: Event) => void;
}

/** Runs every tick, and unlike zustand's `shallow` makes no garbage of the lists. */
function isSame(next: Hud, shown: Hud): boolean {
  for (const name in next) {
    const value = next[name];
    const before = shown[name];
    if (value === before) continue;
    if (!Array.isArray(value) || !Array.isArray(before) || value.length !== before.length) return false;
    for (let index = 0; index < value.length; index++) if (value[index] !== before[index]) return false;
  }
  return true;
}

export function createRun<State, Action extends string, Command, Event, GameHud extends Hud>(
  parts: RunParts<State, Action, Command, Event, GameHud>,
): Run<Action, Command, GameHud> {
  const { state, rules, view, pictures, pace, shell, soundFor, announcementFor, onEvent } = parts;
  const hud = createStore(() => rules.hud(state));
  const commands: Command[] = [];
  let now = 0;
  let recording: Recording<Action, Command> | undefined;
  let playback: Iterator<Input<Action, Command>, undefined> | undefined;

  /** All that the rules ever hear comes through here. */
  function inputFor(devices: Input<Action>): Input<Action, Command> {
    const live = quantise({ ...devices, commands: commands.splice(0) });
    const input = playback?.next().value ?? live;
    if (recording) record(recording, input);
    return input;
  }

  return {
    hud,
    pictures,
    camera: view.camera,
    draw: (painter, frame) => view.draw(painter, frame, now - (1 - frame.blend) * TICK_SECONDS),
    send(command) {
      commands.push(command);
    },
    record: () => (recording = []),
    playBack(played) {
      playback = inputsOf(played);
    },
    tick(devices, speed) {
      pace.slowest = Math.min(pace.slowest, speed);
      const events = rules.step(state, inputFor(devices));
      now += TICK_SECONDS;
      view.update(events, now);
      const next = rules.hud(state);
      if (!isSame(next, hud.getState())) hud.setState(next);
      for (const event of events) {
        const [sound, words] = [soundFor(event), announcementFor(event, state)];
        if (sound) shell.speaker.play(sound);
        if (words) announce(shell.store, words);
        onEvent(event);
      }
    },
  };
}
