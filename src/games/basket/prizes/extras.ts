// What the menu has beside its four cards once somebody has played, and the pictures of its saves.
export { Doors } from '../screens/Doors.tsx';
export { SavedDay, SavedJar } from '../screens/SavedExtras.tsx';
export { DressingRoom } from './DressingRoom.tsx';
export { dressIn } from './outfits.ts';
