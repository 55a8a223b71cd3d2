import type { PlanName } from './names.ts';
import type { Plan } from './plan.ts';

/** One screen, which can be won as it is and has plenty of sky to fill. */
const ROWS = [
  '........................',
  '........................',
  '........................',
  '........................',
  '........................',
  '........................',
  '........................',
  '...........f............',
  '..........f.f...........',
  '...C................E...',
  '##########...###########',
  '########################',
  '########################',
];

export function starterPlan(name: PlanName): Plan {
  return { name, look: 'castles', tune: 'castles', join: 'across', pages: [{ rows: ROWS, signs: [] }] };
}
