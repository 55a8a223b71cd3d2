// All that only a player with a prize needs.
export { dressUp } from './dress-up.ts';
export { PrizeNews } from './PrizeNews.tsx';
export { WardrobeScreen } from './WardrobeScreen.tsx';
