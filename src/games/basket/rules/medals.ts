/** Scores are set by how bots fare: see docs/basket.md. In gentle play, every picnic in a land wins the next. */
export const MEDALS = [
  { name: 'bronze', score: 1200 },
  { name: 'silver', score: 4000 },
  { name: 'gold', score: 6500 },
] as const;

export interface Medal {
  name: (typeof MEDALS)[number]['name'];
  score: number;
}

/** Twice as much falls for two, and two baskets cover much of the upright field just by standing. */
const PAIR_MEDALS: readonly Medal[] = [
  { name: 'bronze', score: 4000 },
  { name: 'silver', score: 8000 },
  { name: 'gold', score: 16_000 },
];

export const medalsFor = (baskets: number): readonly Medal[] => (baskets > 1 ? PAIR_MEDALS : MEDALS);

export function medalFor(score: number, baskets = 1): Medal | undefined {
  return medalsFor(baskets).findLast((medal) => score >= medal.score);
}

export function nextMedal(score: number, baskets = 1): Medal | undefined {
  return medalsFor(baskets).find((medal) => score < medal.score);
}

export function medalForPicnics(picnics: number): Medal | undefined {
  return MEDALS[Math.min(picnics, MEDALS.length) - 1];
}
