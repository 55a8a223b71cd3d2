/** Field units between the characters and the lines of a picture. */
export const SHOWER_COLUMN = 34;
export const SHOWER_ROW = 60;

/** Pictures that fall as treats, one for each `o`, with the seconds into a run from which they do. */
// oxfmt-ignore
export const SHOWERS = [
  { from: 0, rows: [
    '  o  ',
    ' o o ',
    'o o o',
    ' o o ',
    '  o  ',
  ] },
  { from: 15, rows: [
    ' o     o ',
    'o o   o o',
    'o   o   o',
    ' o     o ',
    '   o o   ',
    '    o    ',
  ] },
  { from: 40, rows: [
    '    o    ',
    ' o o o o ',
    '  o o o  ',
    ' o o o o ',
    '    o    ',
  ] },
];
