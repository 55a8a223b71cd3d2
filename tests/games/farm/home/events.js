const placed = { id: 0, decoration: 'stones', x: 300, y: 700 };
const look = { paint: 'rosePaint', hat: 'crown', costume: null };
const crossed = { type: 'crossed', bed: 0, cross: 'poppy', pair: ['daisy', 'tulip'] };

/** One of each event that home shows and sounds, apart from taps on decorations. */
export const EVENTS = [
  { type: 'planted', bed: 1, flower: 'rose' },
  { type: 'replanted', from: 2, bed: 19, flower: 'peony' },
  { type: 'lifted', bed: 3, flower: 'daisy' },
  { type: 'watered', bed: 4 },
  { type: 'budded', bed: 10 },
  { ...crossed, isNew: true },
  { ...crossed, isNew: false },
  { type: 'placed', placed },
  { type: 'moved', placed, from: { x: 200, y: 700 } },
  { type: 'putAway', placed },
  ...[true, false].map((isMarked) => ({ type: 'marked', decoration: 'hens', isMarked })),
  ...['paint', 'hat'].map((part) => ({ type: 'dressed', part, look })),
  { type: 'bought', good: 'pond' },
  { type: 'refunded', good: 'pond' },
  { type: 'animalCame', animal: 'fox' },
  { type: 'surpriseOpened', surprise: { type: 'shower' } },
  ...[
    { type: 'bed', bed: 5 },
    { type: 'bed', bed: 14 },
    { type: 'animal', animal: 'frog' },
    { type: 'house' },
    { type: 'farmer' },
  ].map((thing) => ({ type: 'tapped', thing })),
];
