import { useShell } from '../../../shell/mount/store.ts';
import { union } from '../../../sim/lists.ts';
import { useKept } from './context.tsx';
import type { Prize } from './prizes.ts';
import type { Slot } from './save.ts';
import { WORN } from './sounds.ts';

/** The two things that a screen does with prizes. */
export function useWearing() {
  const { speaker } = useShell();
  const { update } = useKept().keepsakes;
  return {
    wear: (seats: readonly number[], slot: Slot, id: string) => {
      speaker.play(WORN);
      update((old) => {
        const choicesOf = (seat: 0 | 1) => ({
          ...old.choices[seat],
          ...(seats.includes(seat) && { [slot]: id }),
        });
        return { ...old, choices: [choicesOf(0), choicesOf(1)] };
      });
    },
    noteSeen: (prizes: readonly Prize[]) => {
      const ids = prizes.map(({ id }) => id);
      if (ids.length > 0) update((old) => ({ ...old, seen: union(old.seen, ids) }));
    },
  };
}
