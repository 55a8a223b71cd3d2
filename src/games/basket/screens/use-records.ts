import { useShell } from '../../../shell/mount/store.ts';
import { useSave } from '../../../shell/saves/use-save.ts';
import { useSharedUpdate } from '../../../shell/seats/use-shared-update.ts';
import { BESTS, PICNICS, TOGETHER, type Bests, type Picnics } from '../save.ts';

/** The records of whoever is seated: a player's own or, with two, those made together, which both keep. */
export function useRecords() {
  const bests = useSave(BESTS);
  const picnics = useSave(PICNICS);
  const together = useSave(TOGETHER);
  const updateBoth = useSharedUpdate(TOGETHER, together.update);

  if (useShell().seats.length === 1) {
    return {
      records: { bests: bests.data, picnics: picnics.data },
      problem: bests.problem ?? picnics.problem,
      updateBests: bests.update,
      updatePicnics: picnics.update,
    };
  }
  return {
    records: together.data,
    problem: together.problem,
    updateBests: (change: (bests: Bests) => Bests) =>
      updateBoth((old) => ({ ...old, bests: change(old.bests) })),
    updatePicnics: (change: (picnics: Picnics) => Picnics) =>
      updateBoth((old) => ({ ...old, picnics: change(old.picnics) })),
  };
}
