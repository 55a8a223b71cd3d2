import { nth } from '../../../../sim/lists.ts';
import { MOODS, PLACES, STUFFS, type PlanName } from '../plan/names.ts';

const anyOf = <Id>(ids: readonly [Id, ...Id[]]) => nth(ids, Math.floor(Math.random() * ids.length));

export function randomName(): PlanName {
  return [anyOf(MOODS), anyOf(STUFFS), anyOf(PLACES)];
}
