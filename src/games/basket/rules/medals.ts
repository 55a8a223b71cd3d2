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

/** Twice as much falls for two baskets, so their medals take twice the score. */
export function medalsFor(baskets: number): Medal[] {
  return MEDALS.map(({ name, score }) => ({ name, score: score * baskets }));
}

export function medalFor(score: number, baskets = 1): Medal | undefined {
  return medalsFor(baskets).findLast((medal) => score >= medal.score);
}

export function nextMedal(score: number, baskets = 1): Medal | undefined {
  return medalsFor(baskets).find((medal) => score < medal.score);
}

export function medalForPicnics(picnics: number): Medal | undefined {
  return MEDALS[Math.min(picnics, MEDALS.length) - 1];
}
