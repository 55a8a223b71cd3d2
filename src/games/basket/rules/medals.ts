/** Scores are set by how bots fare: see docs/basket.md. In gentle play, every picnic in a land wins the next. */
export const MEDALS = [
  { name: 'bronze', score: 1200 },
  { name: 'silver', score: 4000 },
  { name: 'gold', score: 6500 },
] as const;

export type Medal = (typeof MEDALS)[number];

export function medalFor(score: number): Medal | undefined {
  return MEDALS.findLast((medal) => score >= medal.score);
}

export function nextMedal(score: number): Medal | undefined {
  return MEDALS.find((medal) => score < medal.score);
}

export function medalForPicnics(picnics: number): Medal | undefined {
  return MEDALS[Math.min(picnics, MEDALS.length) - 1];
}
