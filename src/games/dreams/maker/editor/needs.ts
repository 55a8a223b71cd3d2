import { TERROR_ICON } from '../../art/characters/index.ts';
import { HINT_PICTURES, TWO_ICON } from '../../art/things/index.ts';
import type { MessageUnder } from '../../words/maker.ts';
import type { Need } from '../plan/build.ts';
import full from './art/full.svg';
import hook from './art/hook.svg';
import needsGround from './art/needs-ground.svg';
import needsRoom from './art/needs-room.svg';
import needsTrack from './art/needs-track.svg';
import type { Mime } from './mimes.ts';

/** Something for the workshop to say, in a picture first. */
export interface Remark {
  picture: string;
  /** Shown in place of the picture. */
  mime?: Mime;
  message: MessageUnder<'needs' | 'remarks' | 'introductions' | 'pieces'>;
  /** The symbol of the piece that would help. */
  remedy?: string;
}

const NEEDS_ROOM: Remark = { picture: needsRoom, message: 'maker.needs.room' };

const WISHES: Partial<Record<Need['kind'], Remark>> = {
  noGround: { picture: needsGround, message: 'maker.needs.ground' },
  noTrack: { picture: needsTrack, message: 'maker.needs.track' },
  noHook: { picture: hook, message: 'maker.needs.hook', remedy: 'o' },
  noNightmare: { picture: TERROR_ICON, message: 'maker.needs.nightmare', remedy: 't' },
  noBell: { picture: HINT_PICTURES.bells, message: 'maker.needs.bell', remedy: '!' },
  oneTooMany: { picture: full, message: 'maker.needs.fewer' },
  crampedLair: { picture: needsRoom, message: 'maker.needs.lair' },
};

export const wishOf = ({ kind }: Need): Remark => WISHES[kind] ?? NEEDS_ROOM;

export const WISH_PICTURES = Object.values(WISHES).map(({ picture }) => picture);

export const REMARKS = {
  fullOfThings: { picture: full, message: 'maker.remarks.fullOfThings' },
  fullOfPages: { picture: full, message: 'maker.remarks.fullOfPages' },
  forTwo: { picture: TWO_ICON, message: 'maker.remarks.forTwo' },
} satisfies Record<string, Remark>;
