import type { Thing } from '../rules/events.ts';
import type { Home } from '../rules/home.ts';
import { whereIs } from '../whereabouts.ts';
import { nameOfFlower, type Wording } from '../wording.ts';

function labelOfBed({ beds }: Home, bed: number, wording: Wording): string {
  const planted = beds[bed];
  if (!planted) return wording.t('home.beds.empty', { bed: bed + 1 });
  const isBudding = planted.bud !== null || typeof beds[bed - 1]?.bud === 'number';
  const care = planted.isWatered ? 'watered' : 'dry';
  const flower = nameOfFlower(wording, planted.flower);
  return wording.t(`home.beds.${isBudding ? 'budding' : care}`, { bed: bed + 1, flower });
}

/** The name of the button over a thing in the garden. */
export function labelOf(thing: Thing, home: Home, wording: Wording): string {
  const { t } = wording;
  if (thing.type === 'bed') return labelOfBed(home, thing.bed, wording);
  if (thing.type === 'animal') return t(`home.animals.${thing.animal}`);
  if (thing.type !== 'decoration') return t(`home.things.${thing.type}`);
  const name = t(`home.goods.${thing.decoration}`);
  const spot = home.placed.find(({ id }) => id === thing.id);
  return spot ? t('home.things.placed', { thing: name, place: whereIs(spot, home, thing.id, t) }) : name;
}
