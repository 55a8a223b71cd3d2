import type { CSSProperties, ReactNode } from 'react';
import { LANGUAGES } from '../words/languages.ts';

/** What every game's result says of how it was played. */
export interface PlayedAs {
  gentle: boolean;
  players: 1 | 2;
}

/** The props that every game takes. */
export interface GameProps<Result> {
  /** A whole number that makes every run the same. Read when a run starts. Random by default. */
  seed?: number;
  /** Gentle play, which a small child can win. It has runs and records of its own. Changing it ends a run. */
  gentle?: boolean;
  /** With 2, each has half of the keyboard and of the screen. The players can change this themselves. */
  players?: 1 | 2;
  /** `en`, `es`, `fr`, `de`, `pt` or `id`, with or without a region. Any other language, or none, is English. */
  locale?: string;
  /** Holds a run paused while true. */
  paused?: boolean;
  /** Silences the game while true, without changing the player's volumes. */
  muted?: boolean;
  /** Takes keyboard focus on mount. */
  autoFocus?: boolean;
  /** The start of the game's `localStorage` keys, `daydream-arcade` by default. With `null`, nothing is saved. */
  storageKey?: string | null;
  /** A class for the game's root element. */
  className?: string;
  /** Styles for the game's root element, such as its height. */
  style?: CSSProperties;
  /** The nonce of a page whose `style-src` asks for one. */
  nonce?: string;
  /** A control of your own, such as a link home, for the top left corner of every screen. */
  corner?: ReactNode;
  /** Called when a run starts. */
  onStart?: () => void;
  /** Called once when a run ends, with its result. */
  onFinish?: (result: Result) => void;
}

export function wrongProp(name: string, value: unknown, expected: string): Error {
  const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return new Error(`The ${name} prop must be ${expected}, not ${shown}.`);
}

const isType = (type: string) => (value: unknown) => typeof value === type;
const isLanguageTag = (value: unknown) => typeof value === 'string' && /^[a-z]{2,3}([-_]\w+)*$/i.test(value);

const RULES: [names: string[], expected: string, isValid: (value: unknown) => boolean][] = [
  [['seed'], 'a whole number', Number.isSafeInteger],
  [['gentle', 'paused', 'muted', 'autoFocus'], 'true or false', isType('boolean')],
  [['players'], '1 or 2', (value) => value === 1 || value === 2],
  [['locale'], `a language tag such as ${LANGUAGES.join(', ')} or pt-BR`, isLanguageTag],
  [['nonce'], 'a string', isType('string')],
  [
    ['storageKey', 'room', 'roomPage', 'challengePage'],
    'a string, or null',
    (value) => value === null || typeof value === 'string',
  ],
  [
    ['onStart', 'onFinish', 'onThemeChange'],
    'a function',
    (value) => value === null || isType('function')(value),
  ],
];

/** Types catch these too, but not every host has types. */
export function checkProps(props: object): void {
  for (const [name, value] of Object.entries(props)) {
    const rule = RULES.find(([names]) => names.includes(name));
    if (rule && value !== undefined && !rule[2](value)) throw wrongProp(name, value, rule[1]);
  }
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
