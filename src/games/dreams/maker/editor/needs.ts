import { TERROR_ICON } from '../../art/characters/index.ts';
import { HINT_PICTURES, TWO_ICON } from '../../art/things/index.ts';
import type { Need } from '../plan/build.ts';
import full from './art/full.svg';
import hook from './art/hook.svg';
import needsGround from './art/needs-ground.svg';
import needsRoom from './art/needs-room.svg';
import needsTrack from './art/needs-track.svg';

/** Something for the workshop to say, in a picture first. */
export interface Remark {
  picture: string;
  words: string;
  /** The symbol of the piece that would help. */
  remedy?: string;
}

const NEEDS_ROOM: Remark = { picture: needsRoom, words: 'It needs more room.' };

const WISHES: Partial<Record<Need['kind'], Remark>> = {
  noGround: { picture: needsGround, words: 'It needs ground to stand on.' },
  noTrack: { picture: needsTrack, words: 'It needs room for its track.' },
  noHook: { picture: hook, words: 'It needs a hook on its page.', remedy: 'o' },
  noNightmare: { picture: TERROR_ICON, words: 'It needs a nightmare on its page.', remedy: 't' },
  noBell: { picture: HINT_PICTURES.bells, words: 'It needs a bell on its page.', remedy: '!' },
  oneTooMany: { picture: full, words: 'There are enough of these already.' },
  crampedLair: { picture: needsRoom, words: 'She needs the middle of the sky, in a room of one page.' },
};

export const wishOf = ({ kind }: Need): Remark => WISHES[kind] ?? NEEDS_ROOM;

export const WISH_PICTURES = Object.values(WISHES).map(({ picture }) => picture);

export const REMARKS = {
  fullOfThings: { picture: full, words: 'What a full room! Rub something out to make space.' },
  fullOfPages: { picture: full, words: 'What a big room! It cannot grow any more.' },
  forTwo: { picture: TWO_ICON, words: 'Now it is a room for two!' },
} satisfies Record<string, Remark>;
