import { times } from '../../../../../sim/lists.ts';
import { arriving, fall, wave } from '../../rules/flights.ts';
import type { Stop } from '../../rules/script.ts';

export const STOPS: readonly Stop[] = times(5, (index) => ({
  id: `funky-${index + 1}`,
  name: `Stop ${index + 1}`,
  write: ({ field }) => ({
    seconds: 44,
    goal: { kind: 'gather' },
    drops: times(50, (drop) => {
      const x = field.width * (0.5 + 0.4 * wave(drop / 12));
      return arriving(field, 4 + drop * 0.75, 'treat', fall(field, x, 220));
    }),
  }),
}));
