// `npm run balance` plays the full count of seeds, and prints the figures that the docs quote.
export const isFull = import.meta.env.MODE === 'full';

export const seeds = (quick, full) => Array.from({ length: isFull ? full : quick }, (_, seed) => seed);

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];
}

export function print(line) {
  if (isFull) console.log(line);
}
