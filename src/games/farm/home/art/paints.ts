import type { Paint } from '../rules/goods.ts';
import house from './house.svg';

/** Colours, and a hidden pattern to show, by their classes in the house's picture. */
type Scheme = readonly [
  wall: string,
  roof: string,
  ridge: string,
  trim: string,
  door: string,
  pattern?: string,
];

function painted(scheme: Scheme) {
  const [wall, roof, ridge, trim, door, pattern] = scheme;
  const fills = Object.entries({ wall, roof, ridge, trim, door }).map(
    ([part, fill]) => `.${part}{fill:${fill}}`,
  );
  const style = [...fills, `.eave{stroke:${ridge}}`, pattern ? `.${pattern}{display:inline}` : ''].join('');
  return { scheme, picture: house.replace('>', `><style>${encodeURIComponent(style)}</style>`) };
}

export const PAINT_ART: Record<Paint, { scheme: Scheme; picture: string }> = {
  butterPaint: painted(['#ffe680', '#f4906c', '#ffc4a0', '#7cc868', '#58a8e8']),
  mintPaint: painted(['#b4f0d0', '#50b4ac', '#e0fff0', '#ff9db8', '#ffc850']),
  skyPaint: painted(['#b4e0ff', '#6c94e4', '#f0f8ff', '#ffd860', '#ff8c78']),
  rosePaint: painted(['#ffd0e0', '#f0749c', '#fff0f4', '#78d0b4', '#a884e4']),
  lilacPaint: painted(['#e0ccff', '#9c78dc', '#ffe8a0', '#ff9dc0', '#50c0c0']),
  stripesPaint: painted(['#fffaf4', '#68ccd4', '#fffaf4', '#ffd24d', '#6aa8f0', 'stripes']),
  gingerbreadPaint: painted(['#dc9858', '#94583c', '#fffaf4', '#ff9dc0', '#78d088', 'icing']),
  rainbowPaint: painted(['#ff9c98', '#ff9c98', '#ffffff', '#ffffff', '#b694f0', 'rainbow']),
};
