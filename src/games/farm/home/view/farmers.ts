import { boxOn } from '../../../../sim/box.ts';
import { FIRST_FARMER } from '../../art/farmer/index.ts';
import { SECOND_FARMER } from '../../art/second-farmer/index.ts';
import { drawFarmer, type FarmerPose } from '../../view/farmer.ts';
import { dressed, WARDROBE_PICTURES } from '../art/wardrobe/index.ts';
import type { Figure } from '../living/animals.ts';
import type { HomeEvent } from '../rules/events.ts';
import { bedSpot, FARMER_SPOTS } from '../rules/layout.ts';
import type { Moment } from './moment.ts';
import { isSeen } from './standing.ts';

const FARMERS = [FIRST_FARMER, SECOND_FARMER] as const;
/** Beside her size in the waves. */
const SIZE = 0.8;

export const FARMER_PICTURES: readonly string[] = [
  ...FARMERS.flatMap(({ parts, eyes, mouths }) => [parts, eyes, mouths].flatMap((set) => Object.values(set))),
  ...WARDROBE_PICTURES,
];

/** What the farmers last joined in with. */
export interface Gesture extends Pick<FarmerPose, 'doing' | 'facing'> {
  at: number;
}

export const NO_GESTURE: Gesture = { doing: 'nothing', facing: 1, at: 0 };

const GESTURES: Partial<Record<HomeEvent['type'], FarmerPose['doing']>> = {
  planted: 'planting',
  replanted: 'planting',
  watered: 'watering',
  crossed: 'cheering',
  placed: 'cheering',
  dressed: 'cheering',
  animalCame: 'cheering',
  surpriseOpened: 'cheering',
};

export function gestureAfter(before: Gesture, event: HomeEvent, at: number): Gesture {
  const doing = event.type === 'tapped' && event.thing.type === 'farmer' ? 'cheering' : GESTURES[event.type];
  if (!doing) return before;
  if (!('bed' in event)) return { ...before, doing, at };
  return { doing, facing: bedSpot(event.bed).x < FARMER_SPOTS[0].x ? -1 : 1, at };
}

export function farmerFigures(moment: Moment, { doing, facing, at }: Gesture): Figure[] {
  const { home, players, time, isMotionReduced } = moment;
  return ([0, 1] as const)
    .filter((seat) => seat < players && isSeen(moment, boxOn(FARMER_SPOTS[seat], 0, 140)))
    .map((seat) => ({
      y: FARMER_SPOTS[seat].y,
      draw(painter) {
        const { x, y } = FARMER_SPOTS[seat];
        const art = dressed(seat, home.look);
        const since = Math.max(time - at, 0);
        painter.context.save();
        painter.context.transform(SIZE, 0, 0, SIZE, x, y);
        drawFarmer(painter, {
          art,
          x: 0,
          y: 0,
          facing,
          walking: 0,
          steps: 0,
          doing,
          since,
          time: time + 1 + seat,
          isMotionReduced,
        });
        painter.context.restore();
      },
    }));
}
