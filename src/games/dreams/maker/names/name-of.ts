import type { MakerWords } from '../../words/maker.ts';
import type { PlanName } from '../plan/names.ts';

/** A room's name in the reader's language. The place sets the order of the words, and the mood agrees with it. */
export function nameOf(t: MakerWords, [mood, stuff, place]: PlanName): string {
  const gender = t(`maker.names.places.${place}.gender`);
  return t(`maker.names.places.${place}.name`, {
    mood: t(`maker.names.moods.${mood}.inName`, { gender }),
    stuff: t(`maker.names.stuffs.${stuff}.inName`),
  });
}
