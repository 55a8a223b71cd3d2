import { PAINT_ART } from '../art/paints.ts';
import type { Paint } from '../rules/goods.ts';

const SHADE = '#7a2a5a2c';
const GLEAM = '#ffffff90';

/** A gradient with hard edges, in the cottage's own units. It repeats. */
function bands(id: string, line: string, colours: readonly string[]): string {
  const stops = colours.flatMap((colour, index) =>
    [index, index + 1].map((edge) => `<stop offset="${edge / colours.length}" stop-color="${colour}"/>`),
  );
  return `<linearGradient id="${id}" ${line} gradientUnits="userSpaceOnUse" spreadMethod="repeat">${stops.join('')}</linearGradient>`;
}

const RAINBOW = ['#f57f78', '#ffaf5e', '#ffda6c', '#afe590', '#88b9ee', '#c5a9ee'];
const SWEETS = ['#f2605c', '#9be07a', '#ffd24d', '#b694f0'].map(
  (colour, index) =>
    `<path d="M${[-94, -62, 62, 94][index]}-118h0M${[74, 46, -46, -74][index]}-146h0" stroke="${colour}" stroke-width="12"/>`,
);
const ICING = `<path d="M-116-99q11 6 23 0 15 8 30 0 13 5 26-3M116-99q-11 6-23 0-15 8-30 0-13 5-26-3" fill="none" stroke="#fff" stroke-width="6"/>`;

/** What the house's patterns become on the cottage. */
const PATTERNS: Record<string, { wall?: string; roof?: string; drawing: string }> = {
  stripes: { wall: 'url(#paint)', drawing: bands('paint', 'x1="-6" x2="18"', ['#ff8ca4', '#fffaf4']) },
  rainbow: {
    wall: 'url(#paint)',
    roof: 'url(#paint)',
    drawing: bands('paint', 'x2="0" y1="-172" y2="-92"', RAINBOW),
  },
  icing: { drawing: ICING + SWEETS.join('') },
};

/** Each colour of the cottage as it is drawn, and what the paint makes of it. */
export function coatsOf(paint: Paint): Record<string, string> {
  const [wall, roof, ridge, trim, , pattern = ''] = PAINT_ART[paint].scheme;
  return {
    'fill="#fff0d2"': `fill="${PATTERNS[pattern]?.wall ?? wall}"`,
    'fill="#ecc9a8"': `fill="${SHADE}"`,
    'fill="url(#straw)"': `fill="${PATTERNS[pattern]?.roof ?? roof}"`,
    'fill="#c4843f"': `fill="${SHADE}"`,
    'stroke="#c4843f"': `stroke="${SHADE}"`,
    'stroke="#d4934a"': `stroke="${SHADE}"`,
    'stroke="#ffe6a4"': `stroke="${GLEAM}"`,
    'fill="#d4934a"': `fill="${ridge}"`,
    'stroke="#fbd582"': `stroke="${GLEAM}"`,
    'stroke="#ffe09a"': `stroke="${ridge}"`,
    'stroke="#48a9b8"': `stroke="${trim}"`,
  };
}

const escaped = (text: string) => text.replaceAll('#', '%23');

/** A garden's picture, with its cottage painted like the house at home. */
export function withPaint(garden: string, paint: Paint): string {
  // The cottage, and the window that comes before it, end where the tree begins.
  const [start, end] = [garden.indexOf('<g id="window">'), garden.indexOf('</g><g id="tree">')];
  const cottage = Object.entries(coatsOf(paint)).reduce(
    (drawing, [plain, painted]) => drawing.replaceAll(escaped(plain), escaped(painted)),
    garden.slice(start, end),
  );
  const pattern = PATTERNS[PAINT_ART[paint].scheme[5] ?? '']?.drawing ?? '';
  return garden.slice(0, start) + cottage + escaped(pattern) + garden.slice(end);
}
