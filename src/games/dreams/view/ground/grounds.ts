import type { Look } from '../../rules/room/room.ts';
import { paintBook, paintPillow, type PaintPiece } from './pieces.ts';

/** The cover that lies along the top of the ground. */
export interface Trim {
  hem: 'scallops' | 'frill' | 'drips' | 'knit' | 'moss' | 'teeth' | 'pennants';
  base: string;
  shade: string;
  light: string;
  accent: string;
}

/** How a look paints the ground. */
export interface Ground {
  trim: Trim;
  /** Along its undersides. The two change places when the room is turned over, so each surface keeps its own. */
  underTrim?: Trim;
  /** What the ground fades to, far from the air. */
  depths: string;
  /** This many rows at the top of the room fade to it too. */
  shadedRows?: number;
  /** Textured ground is bound with an edging; other ground is a stack of pieces. */
  edging?: { base: string; light: string; isStitched: boolean };
  paintPiece?: PaintPiece;
  /** The radius of a bottom corner. */
  belly: number;
  shelf: { base: string; stripe: string; bracket: string };
}

export const GROUNDS: Record<Look, Ground> = {
  castles: {
    trim: { hem: 'scallops', base: '#ffc6de', shade: '#f09cc6', light: '#fff0f7', accent: '#e07fb4' },
    depths: '#2c2266',
    edging: { base: '#7a62d0', light: '#cfc2ff', isStitched: true },
    belly: 20,
    shelf: { base: '#ffc6de', stripe: '#fff0f7', bracket: '#cfc2ff' },
  },
  sea: {
    trim: { hem: 'frill', base: '#fff6e6', shade: '#e6cfe0', light: '#ffffff', accent: '#6fc0e0' },
    depths: '#4a3488',
    paintPiece: paintPillow,
    belly: 20,
    shelf: { base: '#8fd4ee', stripe: '#fff6e6', bracket: '#ffd985' },
  },
  biscuits: {
    trim: { hem: 'drips', base: '#fff3e6', shade: '#f4c4c0', light: '#ffffff', accent: '#ff7fae' },
    depths: '#6a3468',
    edging: { base: '#6e3826', light: '#d08c54', isStitched: false },
    belly: 14,
    shelf: { base: '#fff3e6', stripe: '#ff7f9e', bracket: '#f2bc6e' },
  },
  toys: {
    trim: { hem: 'knit', base: '#ffc978', shade: '#e8964e', light: '#ffeec0', accent: '#d95f68' },
    depths: '#12386c',
    shadedRows: 9,
    paintPiece: paintBook,
    belly: 8,
    shelf: { base: '#ffdc8a', stripe: '#e8ac5a', bracket: '#9fe0d0' },
  },
  woods: {
    trim: { hem: 'moss', base: '#8ce8a4', shade: '#40b094', light: '#e4ffd0', accent: '#ffd0f0' },
    depths: '#241a58',
    edging: { base: '#7c5498', light: '#c8a0d8', isStitched: false },
    belly: 20,
    shelf: { base: '#e0b088', stripe: '#c08870', bracket: '#8ce8a4' },
  },
  playground: {
    trim: { hem: 'scallops', base: '#8fe8c8', shade: '#4fbca8', light: '#e0fff0', accent: '#3c9c98' },
    depths: '#38206c',
    edging: { base: '#e8a048', light: '#ffe6a0', isStitched: true },
    belly: 20,
    shelf: { base: '#fff3d8', stripe: '#ff8f6b', bracket: '#9cc4f8' },
  },
  clocks: {
    trim: { hem: 'teeth', base: '#fff3d8', shade: '#f0c888', light: '#ffffff', accent: '#32b0ac' },
    underTrim: { hem: 'teeth', base: '#b4a4f8', shade: '#8870dc', light: '#e4dcff', accent: '#fff3b8' },
    depths: '#4a2850',
    edging: { base: '#e8a838', light: '#fff0a8', isStitched: false },
    belly: 14,
    shelf: { base: '#ffd86a', stripe: '#fff3d8', bracket: '#8fe8d8' },
  },
  crystals: {
    trim: { hem: 'pennants', base: '#d8386c', shade: '#9c2058', light: '#ff92ac', accent: '#ffd27a' },
    depths: '#1c0f30',
    edging: { base: '#3d2866', light: '#a888e8', isStitched: false },
    belly: 8,
    shelf: { base: '#d8386c', stripe: '#ffd27a', bracket: '#a888e8' },
  },
};
