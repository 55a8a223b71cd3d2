import { onCeiling, onFloor, ringAt, turnAt } from '../clock-waypoints.js';

/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const CLOCKS_ROUTE = {
  'Behind the Face': [turnAt([11, 10], [14, 4]), turnAt([36, 5], [38, 11])],
  'Over and Under': [
    turnAt([8, 10], [10, 4]),
    turnAt([26, 5], [28, 11]),
    turnAt([40, 10], [42, 4]),
    onCeiling(55, 4),
  ],
  'Head in the Clouds': [
    turnAt([16, 8], [17, 4]),
    'moon',
    onCeiling(18, 4),
    turnAt([29, 7], [31, 11]),
    turnAt([42, 8], [50, 4]),
    turnAt([54, 5], [56, 11]),
  ],
  'Tick, Tock': [onFloor(21, 11), onFloor(32, 11), onFloor(56, 11)],
  'The Winding Stair': [turnAt([22, 6], [22, 3]), onCeiling(20, 9), onCeiling(15, 9), 'friend', onCeiling(30, 9), turnAt([35, 10], [35, 11]), 'fight'],
  'Out You Go!': [
    turnAt([8, 9], [8, 4]),
    turnAt([11, 6], [12, 11]),
    turnAt([33, 9], [34, 4]),
    'fight',
    turnAt([50, 6], [51, 11]),
  ],
  'The Escapement': [
    turnAt([7, 10], [9, 4]),
    onCeiling(25, 4),
    turnAt([29, 7], [39, 11]),
    turnAt([42, 10], [43, 4]),
    onCeiling(57, 4),
  ],
  'Hooks Above and Below': [turnAt([8, 10], [11, 4]), 'hook 0', turnAt([27, 5], [28, 11]), 'hook 1'],
  Mainsprings: [
    turnAt([13, 5], [14, 4]),
    turnAt([22, 10], [23, 11]),
    turnAt([43, 5], [44, 4]),
    'moon',
    turnAt([50, 5], [52, 11]),
  ],
  'The Bellows': [turnAt([10, 3], [16, 7]), turnAt([41, 7], [44, 11]), 'fight'],
  'The Pendulum Beds': [
    [15, 11],
    turnAt([21, 10], [22, 4]),
    [32, 11],
    onCeiling(42, 4),
    turnAt([45, 5], [46, 11]),
  ],
  'Crumbs in the Works': [turnAt([19, 10], [25, 4]), onCeiling(34, 4), turnAt([41, 5], [48, 11])],
  'The Hairspring': [turnAt([15, 10], [18, 4]), 'moon', turnAt([27, 6], [29, 11]), turnAt([40, 6], [46, 11])],
  'The Clock Strikes': [
    onFloor(27, 11),
    onCeiling(42, 4),
    onFloor(58, 11),
    onCeiling(73, 4),
    onFloor(89, 11),
    ringAt(100, 7),
  ],
};
