// The bedtime book. It is downloaded apart from play, so that a new dream can begin with it meanwhile.
export { STORY } from './art/story/index.ts';
export { Story } from './screens/Story.tsx';
