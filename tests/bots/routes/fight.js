import { rideToTheEnd } from '../fighting.js';

/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const FIGHT_ROUTE = {
  'Dust bunnies': ['fight'],
  'The sock pit': ['fight', 'star'],
  'Night lights': ['fight'],
  'The pillow wall': ['fight'],
  'The toy fort': ['fight', 'star'],
  'The train set': [rideToTheEnd, 'fight'],
  'The fish bowl': ['fight'],
  'The lost slipper': ['fight 1', 'friend', 'fight'],
  'Buckets and spades': ['fight'],
  'Loose floorboards': ['fight', 'star'],
  'The darkest corner': ['fight', 'key'],
};
