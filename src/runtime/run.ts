import { createStore, type StoreApi } from 'zustand/vanilla';
import { TICK_SECONDS, type Hud, type Input, type Point, type Rules } from '../sim/game.ts';
import { inputsOf, quantise, record, type Recording } from '../sim/recording.ts';
import type { Effect } from './audio/effect.ts';
import type { Speaker } from './audio/speaker.ts';
import type { Painter } from './canvas/painter.ts';
import type { Pictures } from './canvas/pictures.ts';
import type { Frame, Scene } from './scene.ts';

export interface SpeedMark {
  slowest: number;
}

/** How a game looks. It may keep cosmetic state of its own, and never changes the game's. */
export interface View<Event> extends Pick<Scene<never>, 'projection' | 'seatAt'> {
  /** Called after each tick, with what happened in it and the seconds that have been ticked so far. */
  update: (events: readonly Event[], now: number) => void;
  /** `time` is the instant to show on that clock, which is up to a tick ago. */
  draw: (painter: Painter, frame: Frame, time: number) => void;
  /** Shows the scenery's answer to a tap, if it has one, and returns its sound. */
  tap?: (point: Point) => Effect | null;
}

/** One go at a game. React reads its `hud` and sends it commands, and never touches its state. */
export interface Run<Action extends string, Command, GameHud> extends Scene<Action> {
  hud: StoreApi<GameHud>;
  /** The command is part of the next tick's input, for the first seat unless another is given. */
  send: (command: Command, seat?: number) => void;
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
  /** While it says no, ticks are dropped before the rules, the view or a recording hear of them. */
  mayTick?: () => boolean;
  /** Lowered to the slowest game speed that the run is played at. */
  speedMark: SpeedMark;
  /** Where sounds, and words for screen readers, go. */
  outputs: { speaker: Speaker; announce: (words: string) => void };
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
  const { state, rules, view, pictures, speedMark, outputs, soundFor, announcementFor, onEvent } = parts;
  const hud = createStore(() => rules.hud(state));
  const commands: Command[][] = [];
  let now = 0;
  let recording: Recording<Action, Command> | undefined;
  let playback: Iterator<Input<Action, Command>[], undefined> | undefined;

  /** All that the rules ever hear comes through here. */
  function inputsFor(devices: readonly Input<Action>[]): Input<Action, Command>[] {
    const sent = commands.splice(0);
    const live = devices.map((input, seat) => quantise({ ...input, commands: sent[seat] ?? [] }));
    const inputs = playback?.next().value ?? live;
    if (recording) record(recording, inputs);
    return inputs;
  }

  return {
    hud,
    pictures,
    projection: view.projection,
    seatAt: view.seatAt,
    draw: (painter, frame) => view.draw(painter, frame, now - (1 - frame.blend) * TICK_SECONDS),
    tap(point) {
      const sound = view.tap?.(point);
      if (sound) outputs.speaker.play(sound);
    },
    send(command, seat = 0) {
      (commands[seat] ??= []).push(command);
    },
    record: () => (recording = []),
    playBack(played) {
      playback = inputsOf(played);
    },
    tick(devices, speed) {
      if (parts.mayTick?.() === false) return;
      speedMark.slowest = Math.min(speedMark.slowest, speed);
      const events = rules.step(state, inputsFor(devices));
      now += TICK_SECONDS;
      view.update(events, now);
      const next = rules.hud(state);
      if (!isSame(next, hud.getState())) hud.setState(next);
      for (const event of events) {
        const [sound, words] = [soundFor(event), announcementFor(event, state)];
        if (sound) outputs.speaker.play(sound);
        if (words) outputs.announce(words);
        onEvent(event);
      }
    },
  };
}
