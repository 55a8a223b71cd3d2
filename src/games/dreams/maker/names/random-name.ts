import { MOODS, PLACES, STUFFS, type PlanName } from '../plan/names.ts';

function anyOf<Words extends object>(words: Words): keyof Words {
  const ids = Object.keys(words);
  return ids[Math.floor(Math.random() * ids.length)] as keyof Words;
}

export function randomName(): PlanName {
  return [anyOf(MOODS), anyOf(STUFFS), anyOf(PLACES)];
}
