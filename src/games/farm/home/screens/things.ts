import { boxOn, type Box } from '../../../../sim/box.ts';
import type { Thing } from '../rules/events.ts';
import { animalBox, boxOf } from '../rules/ground.ts';
import type { Home } from '../rules/home.ts';
import { bedBox, FARMER_BOX, FARMER_SPOTS, HOUSE_BOX } from '../rules/layout.ts';

/** Something in the garden, as a button. */
export interface Target {
  key: string;
  thing: Thing;
  box: Box;
}

/** In the world's units, a fingertip on the smallest screen. */
const LEAST = 84;

export function keyOf(thing: Thing): string {
  if (thing.type === 'bed') return `bed${thing.bed}`;
  if (thing.type === 'decoration') return `decoration${thing.id}`;
  return thing.type === 'animal' ? thing.animal : thing.type;
}

function enlarged({ left, top, right, bottom }: Box): Box {
  const [width, height] = [Math.max(right - left, LEAST), Math.max(bottom - top, LEAST)];
  return boxOn({ x: (left + right) / 2, y: (top + bottom + height) / 2 }, width, height);
}

/** In an order that stays the same as they move, so that none loses the focus. */
export function thingsOf(home: Home, players: number): Target[] {
  const targets: Omit<Target, 'key'>[] = [
    ...home.beds.map((_, bed) => ({
      thing: { type: 'bed', bed } as const,
      box: bedBox(bed),
    })),
    {
      thing: { type: 'farmer' },
      box: { ...FARMER_BOX, bottom: FARMER_SPOTS[players - 1]?.y ?? FARMER_BOX.bottom },
    },
    { thing: { type: 'house' }, box: HOUSE_BOX },
    ...home.placed.map(({ id, decoration, ...spot }) => ({
      thing: { type: 'decoration', id, decoration } as const,
      box: enlarged(boxOf(decoration, spot)),
    })),
    ...home.animals.map((animal) => ({
      thing: { type: 'animal', animal } as const,
      box: animalBox(home, animal),
    })),
  ];
  return targets.map((target) => ({ ...target, key: keyOf(target.thing) }));
}
