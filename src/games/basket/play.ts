// All that only a run needs. It is downloaded while the first screen is read.
export { picturesFor } from './art/pictures.ts';
export { loadRun } from './run.ts';
export { PicnicResults } from './screens/PicnicResults.tsx';
export { Play } from './screens/Play.tsx';
export { Results } from './screens/Results.tsx';
export { Sending } from './screens/Sending.tsx';
export { Pair, PairControls, SEAT_PICTURES } from './screens/Pair.tsx';
