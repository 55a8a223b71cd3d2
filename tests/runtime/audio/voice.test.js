import { afterEach, expect, test, vi } from 'vitest';
import { createVoice, hasVoice } from '../../../src/runtime/audio/voice.ts';

const local = (lang, more) => ({ lang, localService: true, ...more });
const VOICES = [
  local('en-US', { default: true }),
  local('en-GB'),
  local('pt-PT'),
  local('pt_BR'),
  local('es-ES'),
  local('es-MX'),
  local('in_ID'),
  local('fr-FR', { localService: false }),
  local('fry'),
];

afterEach(() => vi.unstubAllGlobals());

/** The voices that read a word in each of these languages in turn. */
function readers(languages, browser) {
  const speak = vi.fn();
  vi.stubGlobal('speechSynthesis', { getVoices: () => VOICES, speak, cancel() {} });
  vi.stubGlobal('SpeechSynthesisUtterance', class extends EventTarget {});
  vi.stubGlobal('navigator', { languages: browser });
  const waiting = [...languages];
  const voice = createVoice(
    () => waiting.shift(),
    () => {},
  );
  languages.forEach(() => voice.say('Hello', 1));
  return speak.mock.calls.map(([utterance]) => utterance.voice.lang);
}

test.each([
  ['pt', ['pt-PT'], 'pt_BR'],
  ['es', ['en-US', 'es-MX'], 'es-MX'],
  ['es', ['es-AR'], 'es-ES'],
  ['en', ['en-GB'], 'en-GB'],
  ['en', ['de-DE'], 'en-US'],
  ['id', ['id'], 'in_ID'],
])('%s, in a browser set to %j, is read by %s', (language, browser, reader) => {
  expect(readers([language], browser)).toEqual([reader]);
});

test('the voice follows a change of language, and one with no voice on the device is not read at all', () => {
  expect(readers(['en', 'de', 'fr', 'es'], ['en-US'])).toEqual(['en-US', 'es-ES']);
  expect(['en', 'de', 'fr'].map(hasVoice)).toEqual([true, false, false]);
});
