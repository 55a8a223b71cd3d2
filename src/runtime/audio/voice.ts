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

/** Other voices send their words to a server, and so does an utterance that names none. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter(({ localService, lang }) => localService && /^en\b|^en_/.test(lang));
  return (
    local.find((voice) => voice.default) ??
    local.find(({ lang }) => lang.replace('_', '-') === navigator.language) ??
    local[0]
  );
}

export const hasVoice = () => localVoice() !== undefined;

/** Browsers list their voices some time after a page has loaded. Returns the function that stops. */
export function watchVoices(onChange: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener('voiceschanged', onChange);
  return () => globalThis.speechSynthesis?.removeEventListener('voiceschanged', onChange);
}

export function createVoice(onSpeaking: (isSpeaking: boolean) => void): Voice {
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
    const voice = localVoice();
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
