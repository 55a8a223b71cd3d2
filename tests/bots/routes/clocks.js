import { ringAt, standAt, turnAt } from '../clock-waypoints.js';

/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const CLOCKS_ROUTE = {
  'Behind the Face': [turnAt([11, 10], [14, 4]), turnAt([36, 5], [38, 11])],
  'Over and Under': [
    turnAt([8, 10], [10, 4]),
    turnAt([26, 5], [28, 11]),
    turnAt([40, 10], [42, 4]),
    standAt(55, 4),
  ],
  'Head in the Clouds': [
    turnAt([16, 8], [17, 4]),
    'moon',
    standAt(18, 4),
    turnAt([29, 7], [31, 11]),
    turnAt([42, 8], [50, 4]),
    turnAt([54, 5], [56, 11]),
  ],
  'Tick, Tock': [standAt(21, 11), standAt(32, 11), standAt(56, 11)],
  'The Winding Stair': [turnAt([22, 6], [22, 3]), [20, 5], 'friend', turnAt([35, 10], [35, 11]), 'fight'],
  'Out You Go!': [
    turnAt([8, 9], [8, 4]),
    turnAt([11, 6], [12, 11]),
    turnAt([33, 9], [34, 4]),
    'fight',
    turnAt([50, 6], [51, 11]),
  ],
  'The Escapement': [
    turnAt([7, 10], [9, 4]),
    standAt(25, 4),
    turnAt([29, 7], [39, 11]),
    turnAt([42, 10], [43, 4]),
    standAt(57, 4),
  ],
  'Hooks Above and Below': [turnAt([8, 10], [11, 4]), 'hook 0', turnAt([27, 5], [28, 11]), 'hook 1'],
  Mainsprings: [
    turnAt([13, 5], [14, 4]),
    turnAt([22, 10], [23, 11]),
    turnAt([43, 5], [44, 4]),
    'moon',
    turnAt([50, 5], [52, 11]),
  ],
  'The Pendulum Beds': [
    [15, 11],
    turnAt([21, 10], [22, 4]),
    [32, 11],
    standAt(42, 4),
    turnAt([45, 5], [46, 11]),
  ],
  'Crumbs in the Works': [turnAt([19, 10], [25, 4]), standAt(34, 4), turnAt([41, 5], [48, 11])],
  'The Hairspring': [turnAt([15, 10], [18, 4]), 'moon', turnAt([27, 6], [29, 11]), turnAt([40, 6], [46, 11])],
  'The Clock Strikes': [
    standAt(27, 11),
    standAt(42, 4),
    standAt(58, 11),
    standAt(73, 4),
    standAt(89, 11),
    ringAt(100, 7),
  ],
};
