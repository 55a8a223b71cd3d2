import { rideToTheEnd } from '../fighting.js';

/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const FIGHT_ROUTE = {
  dust: ['fight'],
  socks: ['fight', 'star'],
  lights: ['fight'],
  pillows: ['fight'],
  fort: ['fight', 'star'],
  train: [rideToTheEnd, 'fight'],
  bowl: ['fight'],
  slipper: ['fight 1', 'friend', 'fight'],
  buckets: ['fight'],
  boards: ['fight', 'star'],
  corner: ['fight', 'key'],
};
