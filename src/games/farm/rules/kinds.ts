export const KINDS = [
  'daisy',
  'tulip',
  'cactus',
  'bluebell',
  'rose',
  'lavender',
  'sunflower',
  'moonflower',
] as const;

export type Kind = (typeof KINDS)[number];
