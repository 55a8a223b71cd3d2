// All that only a run needs, but for each room's look and tune. It is downloaded while the menu is read.
export { PICTURES } from './art/index.ts';
export { MEDAL_PICTURES } from './art/races/index.ts';
export { loadRace } from './races/race-run.ts';
export { loadRun } from './run.ts';
export { AssistToggles } from './screens/AssistToggles.tsx';
export { DoorWait } from './screens/DoorWait.tsx';
export { LampChoice } from './screens/LampChoice.tsx';
export { Play } from './screens/Play.tsx';
export { RaceButton } from './screens/races/RaceButton.tsx';
export { RaceMenu } from './screens/races/RaceMenu.tsx';
export { RaceResults } from './screens/races/RaceResults.tsx';
export { Results } from './screens/Results.tsx';
export { default as SISTER_PORTRAIT } from './art/characters/sister/portrait.svg';
