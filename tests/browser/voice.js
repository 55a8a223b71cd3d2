import { LANGUAGES } from '../../src/shell/words/languages.ts';

const LOCAL = { name: 'Local', lang: 'en-GB', localService: true };
/** One for each language, and named after it. */
export const EVERY_VOICE = LANGUAGES.map((lang) => ({ name: lang, lang, localService: true }));

/**
 * A stand-in for the device's speech, since the test machines have no voice. An utterance goes on until it is
 * cancelled, or `finish` is called.
 */
export async function installVoice(page, voices = [LOCAL]) {
  await page.addInitScript((listed) => {
    window.utterances = [];
    window.SpeechSynthesisUtterance = class extends EventTarget {
      constructor(text) {
        super();
        this.text = text;
      }
    };
    const speech = Object.assign(new EventTarget(), {
      getVoices: () => listed,
      speak(utterance) {
        window.utterances.push(utterance);
        speech.current = utterance;
        utterance.dispatchEvent(new Event('start'));
      },
      cancel() {
        speech.current?.dispatchEvent(new Event('end'));
        speech.current = null;
      },
    });
    Object.defineProperty(window, 'speechSynthesis', { value: speech });
  }, voices);
  return {
    /** Everything that was said so as to be heard, in order. */
    heard: () =>
      page.evaluate(() => window.utterances.filter(({ volume }) => volume > 0).map(({ text }) => text)),
    saying: () =>
      page.evaluate(() => (speechSynthesis.current?.volume > 0 ? speechSynthesis.current.text : null)),
    voicesUsed: () => page.evaluate(() => [...new Set(window.utterances.map(({ voice }) => voice?.name))]),
    finish: () => page.evaluate(() => speechSynthesis.cancel()),
  };
}
