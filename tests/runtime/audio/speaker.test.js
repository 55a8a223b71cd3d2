import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readNotes } from '../../../src/runtime/audio/notation.ts';
import { compose } from '../../../src/runtime/audio/tune.ts';
import { installFakeAudio } from './fake-audio.js';

const instrument = { attack: 0.01, release: 0.1, layers: [{ wave: 'sine', level: 1 }] };
const PING = { notes: readNotes('C7', { instrument, level: 1, stepSeconds: 0.1 }), wobble: 0 };

/** One note a second. */
function tuneOf(melody) {
  const band = { melody: { instrument, level: 1, stepsPerBar: 4 } };
  return compose({ beatsPerMinute: 60, beatsPerBar: 4, band, sections: [{ melody }] });
}
const LOW = tuneOf('C4 D4 E4 F4');
const HIGH = tuneOf('C5 D5 E5 F5');

let contexts, createSpeaker, speaker;

beforeEach(async () => {
  vi.useFakeTimers();
  contexts = installFakeAudio();
  vi.stubGlobal('document', new EventTarget());
  // The context is page-wide, so each test needs a new page.
  vi.resetModules();
  ({ createSpeaker } = await import('../../../src/runtime/audio/speaker.ts'));
  speaker = createSpeaker(() => 'en');
});

afterEach(() => vi.useRealTimers());

function wake() {
  speaker.unlock();
  if (contexts[0].wantsToRun) contexts[0].become('running');
}

function pass(seconds) {
  for (let step = 0; step < seconds * 10; step++) {
    if (contexts[0].state === 'running') contexts[0].currentTime += 0.1;
    vi.advanceTimersByTime(100);
  }
}

/** The pitches played since the last call. */
const heard = () => contexts[0].played.splice(0).map(({ pitch }) => Math.round(pitch));

function playTwoNotes() {
  speaker.setTune(LOW);
  wake();
  pass(1.5);
  expect(heard()).toEqual([60, 62]);
}

test('before the first gesture nothing is created, and afterwards only the tune is owed', () => {
  speaker.setVolumes({ music: 0.7, effects: 0.8 });
  speaker.setTune(LOW);
  speaker.play(PING);
  expect([contexts.length, vi.getTimerCount()]).toEqual([0, 0]);
  wake();
  expect(heard()).toEqual([60]);
});

test.each([
  ['missing', undefined],
  [
    'forbidden',
    vi.fn(function () {
      throw new Error('Not allowed');
    }),
  ],
])('does nothing when Web Audio is %s', (_, AudioContext) => {
  vi.stubGlobal('AudioContext', AudioContext);
  speaker.unlock();
  speaker.setTune(LOW);
  speaker.setSilenced(false);
  speaker.play(PING);
  expect(vi.getTimerCount()).toBe(0);
  speaker.release();
});

test.each([
  [0.1, [96]],
  [1, []],
])('when audio takes %s s to wake, the presses so far play %j', (seconds, expected) => {
  speaker.unlock();
  speaker.play(PING);
  speaker.play(PING);
  pass(seconds);
  contexts[0].become('running');
  expect(heard()).toEqual(expected);
});

test('loops in time, however often it is given the same tune or unlocked', () => {
  speaker.setTune(LOW);
  for (let second = 0; second < 6; second++) {
    wake();
    speaker.setTune(LOW);
    pass(1);
  }
  const times = contexts[0].played.map(({ time }) => time.toFixed(3));
  expect(times).toEqual(['0.100', '1.100', '2.100', '3.100', '4.100', '5.100', '6.100']);
  expect(heard()).toEqual([60, 62, 64, 65, 60, 62, 64]);
});

test('another tune starts from its top, and so does the first one after it', () => {
  playTwoNotes();
  speaker.setTune(HIGH);
  pass(1.5);
  speaker.setTune(LOW);
  expect(heard()).toEqual([72, 74, 60]);
  expect(vi.getTimerCount()).toBe(1);
});

test.each([
  ['no tune', () => speaker.setTune(null), () => speaker.setTune(LOW)],
  ['silence', () => speaker.setSilenced(true), () => speaker.setSilenced(false)],
  [
    'no volume',
    () => speaker.setVolumes({ music: 0, effects: 1 }),
    () => speaker.setVolumes({ music: 1, effects: 1 }),
  ],
  ['an interruption', () => contexts[0].become('interrupted'), wake],
  ['release', () => speaker.release(), wake],
])('the tune rests during %s, then carries on from its place', (_, stop, carryOn) => {
  playTwoNotes();
  stop();
  expect(vi.getTimerCount()).toBe(0);
  pass(5);
  carryOn();
  pass(1);
  expect(heard()).toEqual([64]);
});

test('a late timer skips the notes that it missed', () => {
  playTwoNotes();
  contexts[0].currentTime += 2;
  pass(1);
  expect(heard()).toEqual([60]);
});

test('effects are dropped while silenced or turned right down', () => {
  wake();
  speaker.setSilenced(true);
  speaker.play(PING);
  speaker.setSilenced(false);
  speaker.setVolumes({ music: 1, effects: 0 });
  speaker.play(PING);
  speaker.setVolumes({ music: 0, effects: 1 });
  speaker.play(PING);
  expect(heard()).toEqual([96]);
});

test("a piece of a tune follows the music's volume, and not the effects'", () => {
  wake();
  speaker.setVolumes({ music: 0, effects: 1 });
  speaker.play({ ...PING, isMusic: true });
  expect(heard()).toEqual([]);
  speaker.setVolumes({ music: 1, effects: 0 });
  speaker.play({ ...PING, isMusic: true });
  expect(heard()).toEqual([96]);
});

test('a repeated effect varies within its wobble', () => {
  wake();
  vi.spyOn(Math, 'random').mockReturnValueOnce(0).mockReturnValueOnce(0.75);
  speaker.play({ ...PING, wobble: 2 });
  speaker.play({ ...PING, wobble: 2 });
  expect(heard()).toEqual([94, 97]);
});

test('an effect sounds once however often one tick asks for it', () => {
  wake();
  for (let copy = 0; copy < 5; copy++) speaker.play(PING);
  expect(heard()).toEqual([96]);
  pass(0.1);
  speaker.play(PING);
  expect(heard()).toEqual([96]);
});

test('speakers share one context, which rests when the last is released', () => {
  const other = createSpeaker(() => 'en');
  other.unlock();
  wake();
  expect(contexts).toHaveLength(1);
  const [context] = contexts;

  speaker.release();
  speaker.release();
  expect([context.wantsToRun, context.destination.inputs.size]).toEqual([true, 1]);
  other.release();
  expect([context.wantsToRun, context.destination.inputs.size]).toEqual([false, 0]);

  // The browser has not acted on that yet, and still says "running".
  speaker.unlock();
  expect([context.wantsToRun, context.destination.inputs.size]).toEqual([true, 1]);
});

test('back from another app, a context that says that it runs is suspended and resumed', () => {
  wake();
  const [suspend, resume] = ['suspend', 'resume'].map((name) => vi.spyOn(contexts[0], name));
  for (const hidden of [true, false])
    Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
  expect(suspend).toHaveBeenCalledOnce();
  expect(resume).toHaveBeenCalledAfter(suspend);
});

function installSpeech() {
  const speech = {
    getVoices: () => [{ lang: 'en', localService: true, default: true }],
    speak: vi.fn(),
    cancel: vi.fn(),
  };
  vi.stubGlobal('speechSynthesis', speech);
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('SpeechSynthesisUtterance', class extends EventTarget {});
  return { ...speech, send: (type) => speech.speak.mock.lastCall[0].dispatchEvent(new Event(type)) };
}

test.each(['end', 'error'])('the music ducks under a voice, until its %s', (last) => {
  const speech = installSpeech();
  wake();
  const [output] = contexts[0].destination.inputs;
  const [limiter] = output.inputs;
  const [music] = limiter.inputs;
  const fade = vi.spyOn(music.gain, 'setTargetAtTime');
  speaker.say('Hello');
  speech.send('start');
  speech.send(last);
  expect(fade.mock.calls.map(([gain]) => gain)).toEqual([0.25, 1]);
});

test('a silenced game stops its own voice, says no more, and leaves the page’s speech alone', () => {
  const speech = installSpeech();
  speaker.say('Hello');
  speaker.setSilenced(true);
  speaker.say('Again');
  speaker.release();
  expect([speech.speak.mock.calls.length, speech.cancel.mock.calls.length]).toEqual([1, 1]);
});
