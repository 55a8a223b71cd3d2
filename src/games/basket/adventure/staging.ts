import { loadPictures } from '../../../runtime/canvas/pictures.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Seat } from '../../../sim/game.ts';
import { SCENERY } from '../art/index.ts';
import { PICNIC_PICTURES } from '../art/picnic/index.ts';
import { picturesFor } from '../art/pictures.ts';
import { wornIn } from '../prizes/outfits.ts';
import type { Keepsakes } from '../prizes/save.ts';
import { GOAL_PICTURES } from './art/index.ts';
import type { Station } from './journey.ts';
import { looksOf, STAGES } from './lands/index.ts';
import { createStopView } from './view/index.ts';

export interface StopSetting {
  station: Station;
  shape: FieldShape;
  seats: readonly Seat[];
  choices?: Keepsakes['choices'];
}

/** A stop at its start, with its view and all that the view draws. */
export async function stageStop({ station: { id, land }, shape, seats, choices }: StopSetting) {
  const [open, scenery] = await Promise.all([STAGES[land].load(), SCENERY[land].load()]);
  const opened = open(id, shape, seats);
  const worn = wornIn(land, opened.state, choices);
  const pictures = await loadPictures([
    ...picturesFor(land, scenery, shape, 'endless', seats.length),
    PICNIC_PICTURES.hand,
    ...Object.values(GOAL_PICTURES),
    ...Object.values(looksOf(land)).map(({ picture }) => picture),
    ...opened.stage.pictures,
    ...worn.pictures,
  ]);
  return { ...opened, scenery, pictures, view: createStopView(opened, land, scenery, worn) };
}
