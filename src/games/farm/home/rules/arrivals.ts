import { ANIMALS, LIKES, type Animal } from './animals.ts';
import { kindOf } from './beds.ts';
import type { HomeEvent } from './events.ts';
import type { Home } from './home.ts';

/** One who has not come yet, and has all that it likes planted or put out. */
export function nextAnimal({ animals, beds, placed }: Home): Animal | undefined {
  const growing = beds.flatMap((bed) => (bed ? [kindOf(bed.flower) ?? bed.flower] : []));
  return ANIMALS.find(
    (animal) =>
      !animals.includes(animal) &&
      LIKES[animal].flowers.every((flower) => growing.includes(flower)) &&
      LIKES[animal].decorations.every((liked) => placed.some(({ decoration }) => decoration === liked)),
  );
}

export function welcomeAnimal(home: Home, events: HomeEvent[]): void {
  const animal = nextAnimal(home);
  if (!animal) return;
  home.animals.push(animal);
  events.push({ type: 'animalCame', animal });
}
