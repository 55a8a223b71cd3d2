import { leaveContext, wakeContext } from './context.ts';
import { varied, type Effect } from './effect.ts';
import { createMixer, type Mixer, type Volumes } from './mixer.ts';
import { startSequencer, type Sequencer } from './sequencer.ts';
import { playNotes } from './synthesiser.ts';
import type { Tune } from './tune.ts';
import { createVoice } from './voice.ts';

/** One game's sound. Every method is safe to call at any time, with or without Web Audio. */
export interface Speaker {
  /** Call on every key down, mouse down, touch release and gamepad press. Nothing sounds before it. */
  unlock(): void;
  setVolumes(volumes: Volumes): void;
  /** For mute and lost focus. The tune keeps its place. */
  setSilenced(silenced: boolean): void;
  /** A different tune starts from its top. After `null`, the same tune carries on from its place. */
  setTune(tune: Tune | null): void;
  /** The same effect several times in one tick sounds once. */
  play(effect: Effect): void;
  /** Call on a gesture, if words may be read aloud later. */
  unlockVoice(): void;
  /** Reads words aloud, as loud as the effects and over quieter music. */
  say(words: string): void;
  /** Stops reading these words, and leaves any later ones alone. */
  unsay(words: string): void;
  /** Call on unmount. The speaker keeps its settings, and sounds again after the next `unlock`. */
  release(): void;
}

const SILENCE: Volumes = { music: 0, effects: 0 };

/** The share of the music's volume that is left under a voice. */
const DUCKED = 0.5;

/** The audio clock moves on while notes are being built, and a note that starts in the past clicks. */
const EFFECT_LEAD_SECONDS = 0.012;

/** Audio takes a moment to wake, and the press that woke it should still be heard. */
const WAKE_GRACE_MILLISECONDS = 250;

/** Copies of an effect closer than this are heard as one, only far louder. */
const REPEAT_SECONDS = 0.03;

/** `language` gives the language of whatever is to be read aloud. */
export function createSpeaker(language: () => string): Speaker {
  let volumes: Volumes = { music: 1, effects: 1 };
  let silenced = false;
  let tune: Tune | null = null;
  let bookmark: { tune: Tune; place: number } | null = null;
  let waiting: { effect: Effect; since: number } | null = null;
  const lastPlayed = new WeakMap<Effect, number>();

  let context: AudioContext | null = null;
  let mixer: Mixer | null = null;
  let sequencer: Sequencer | null = null;

  let musicShare = 1;
  const voice = createVoice(language, (isSpeaking) => {
    musicShare = isSpeaking ? DUCKED : 1;
    syncLevels();
  });

  const levels = () => (silenced ? SILENCE : { music: volumes.music * musicShare, effects: volumes.effects });
  const isAwake = () => context?.state === 'running';

  function stopMusic(): void {
    if (sequencer && bookmark) bookmark.place = sequencer.stop();
    sequencer = null;
  }

  /** Starts or stops the music to suit the settings, so that the order of calls never matters. */
  function syncMusic(): void {
    if (tune && tune !== bookmark?.tune) {
      stopMusic();
      bookmark = { tune, place: 0 };
    }
    if (mixer && tune && bookmark && isAwake() && levels().music > 0) {
      sequencer ??= startSequencer(mixer.music, tune, bookmark.place);
    } else {
      stopMusic();
    }
  }

  function syncLevels(): void {
    mixer?.setVolumes(levels());
    syncMusic();
  }

  function play(effect: Effect): void {
    const bus = effect.isMusic ? 'music' : 'effects';
    if (!context || !mixer || levels()[bus] === 0) return;
    const now = context.currentTime;
    if (!isAwake()) {
      waiting = { effect, since: performance.now() };
    } else if (now - (lastPlayed.get(effect) ?? -Infinity) >= REPEAT_SECONDS) {
      lastPlayed.set(effect, now);
      playNotes(mixer[bus], varied(effect), now + EFFECT_LEAD_SECONDS);
    }
  }

  function onStateChange(): void {
    syncMusic();
    if (!waiting || !isAwake()) return;
    if (performance.now() - waiting.since < WAKE_GRACE_MILLISECONDS) play(waiting.effect);
    waiting = null;
  }

  return {
    unlock() {
      context = wakeContext(onStateChange);
      if (context) mixer ??= createMixer(context, levels());
      syncMusic();
    },
    setVolumes(next) {
      volumes = next;
      syncLevels();
    },
    setSilenced(next) {
      silenced = next;
      if (silenced) voice.hush();
      syncLevels();
    },
    setTune(next) {
      tune = next;
      syncMusic();
    },
    play,
    unlockVoice() {
      if (levels().effects > 0) voice.unlock();
    },
    say(words) {
      if (levels().effects > 0) voice.say(words, volumes.effects);
    },
    unsay: (words) => voice.hush(words),
    release() {
      voice.hush();
      stopMusic();
      mixer?.disconnect();
      leaveContext(onStateChange);
      context = mixer = waiting = null;
    },
  };
}
