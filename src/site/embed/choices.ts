import type { Language } from '../../shell/words/languages.ts';

/** What the reader has set with the controls. */
export interface Choices {
  /** Digits, or empty for a random run. */
  seed: string;
  /** In pixels, or 0 for the game's own. */
  height: number;
  locale: Language;
  gentle: boolean;
  together: boolean;
  paused: boolean;
  muted: boolean;
  saves: boolean;
  theme: string | null;
  /** The link or the code of a room from the Dream Maker, as it was pasted. */
  room: string;
}

export const FIRST_CHOICES: Omit<Choices, 'locale'> = {
  seed: '',
  height: 0,
  gentle: false,
  together: false,
  paused: false,
  muted: false,
  saves: true,
  theme: null,
  room: '',
};

/** Not the default key, so that playing here leaves a visitor's real saves alone. */
const STORAGE_KEY = 'embed-demo';

/** Both the games and their code come from this, so the two cannot disagree. */
export function propsFor({ seed, height, locale, gentle, together, paused, muted, saves }: Choices) {
  return {
    storageKey: saves ? STORAGE_KEY : null,
    ...(seed !== '' && { seed: Number(seed) }),
    ...(locale !== 'en' && { locale }),
    ...(gentle && { gentle }),
    ...(together && { players: 2 as const }),
    ...(paused && { paused }),
    ...(muted && { muted }),
    ...(height > 0 && { style: { height } }),
  };
}
