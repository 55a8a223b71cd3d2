import { MARKERS } from '../../rules/room/room.ts';

// What plans and edits need to know of a symbol. Whether a thing works where it is, only `build` says.

export const AIR = '.';
export const GROUND = '#';
export const LAMP = 'C';
export const WAY_OUT = 'E';
export const SIGN = '?';
/** A bed and a moth each go to and fro along a track. */
export const RIDERS = 'bl';
export const TRACKS = '-|';
export const GATES = 'GHF';
export const THINGS = Object.keys(MARKERS).join('');

const oneOf = (symbols: string) => (symbol: string | undefined) =>
  Boolean(symbol && symbols.includes(symbol));

export const isThing = oneOf(THINGS);
/** No room is without these. */
export const isEssential = oneOf(LAMP + WAY_OUT);
export const isRider = oneOf(RIDERS);
export const isTrack = oneOf(TRACKS);
/** What a thing can stand on. */
export const isFloor = oneOf('#=()');
export const isGate = oneOf(GATES);
/** It carries on behind a thing or a track. */
export const isWeather = oneOf('%<>^');
export const isOpen = (symbol: string | undefined) => symbol === AIR || isWeather(symbol);
/** What P.J. can appear under. */
export const isHeadroom = (symbol: string | undefined) =>
  isOpen(symbol) || isThing(symbol) || isTrack(symbol) || symbol === '=';
