/** A little slower than a grown-up is read to. */
const RATE = 0.9;

/** One game's share of the device's speech. */
export interface Voice {
  /** Call on a gesture. Safari speaks only once it has been asked to during one. */
  unlock(): void;
  /** Cuts short whatever it was saying. */
  say(words: string, volume: number): void;
  /** Stops these words if it is saying them, or with none given, any. */
  hush(words?: string): void;
}

/** Where the words are written for one region. */
const REGIONS: Partial<Record<string, string>> = { pt: 'pt-br' };

/** Android writes `pt_BR`, and may still call Indonesian `in`. */
const tagOf = (lang: string) => lang.toLowerCase().replaceAll('_', '-').replace(/^in\b/, 'id');

/** A voice of this language on the device. Others send their words to a server, as does an utterance that names none. */
function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter(
    ({ localService, lang }) => localService && tagOf(lang).split('-')[0] === language,
  );
  if (local.length === 0) return undefined;
  const regions = [REGIONS[language], ...navigator.languages.map(tagOf)];
  const regional = regions.map((region) => local.filter(({ lang }) => tagOf(lang) === region));
  const best = regional.find((some) => some.length > 0) ?? local;
  return best.find((voice) => voice.default) ?? best[0];
}

export const hasVoice = (language: string) => localVoice(language) !== undefined;

/** Browsers list their voices some time after a page has loaded. Returns the function that stops. */
export function watchVoices(onChange: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener('voiceschanged', onChange);
  return () => globalThis.speechSynthesis?.removeEventListener('voiceschanged', onChange);
}

export function createVoice(language: () => string, onSpeaking: (isSpeaking: boolean) => void): Voice {
  let current: SpeechSynthesisUtterance | null = null;
  let isUnlocked = false;

  function finish(): void {
    current = null;
    onSpeaking(false);
  }

  /** Speech is the whole page's, so it is cancelled only while it is ours. */
  function hush(words?: string): void {
    if (!current || (words !== undefined && words !== current.text)) return;
    finish();
    speechSynthesis.cancel();
  }

  function say(words: string, volume: number): void {
    const voice = localVoice(language());
    if (!voice) return;
    hush();
    const utterance = new SpeechSynthesisUtterance(words);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE, volume });
    utterance.addEventListener('start', () => {
      isUnlocked = true;
      if (current === utterance && volume > 0) onSpeaking(true);
    });
    for (const type of ['end', 'error'])
      utterance.addEventListener(type, () => current === utterance && finish());
    current = utterance;
    speechSynthesis.speak(utterance);
  }

  return {
    say,
    hush,
    unlock() {
      if (!isUnlocked && !current) say(' ', 0);
    },
  };
}
