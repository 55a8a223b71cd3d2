// What the menu has beside its four cards, once somebody has played.
export { Doors } from '../screens/Doors.tsx';
export { DressingRoom } from './DressingRoom.tsx';
export { dressIn } from './outfits.ts';
