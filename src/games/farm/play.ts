// All that only a run needs. It is downloaded while the menu is read.
export { PICTURES } from './art/index.ts';
export { tuneOf } from './audio/index.ts';
export { loadRun } from './run.ts';
export { Play } from './screens/Play.tsx';
export { Results } from './screens/Results.tsx';
export { SeasonEnd } from './screens/SeasonEnd.tsx';
export { Shop } from './screens/Shop.tsx';
export { WonWaves } from './screens/WonWaves.tsx';
export { Choice } from './screens/Choice.tsx';
export { default as secondFarmer } from './art/second-farmer/portrait.svg';
