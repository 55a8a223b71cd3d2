import { DEFAULT_STORAGE_KEY, eraseSave, savedKeys } from '../../runtime/saves/storage.ts';
import { PROFILE, type FaceName, type Player } from './profile.ts';
import {
  changePlayer,
  choosePlayer,
  isPresent,
  KEY_START,
  lastChosen,
  MOST_PLAYERS,
  roster,
} from './roster.ts';

const everyone = () => roster.getState().everyone;

export const hasRoom = (players: readonly Player[]) => players.filter(isPresent).length < MOST_PLAYERS;

/** By the clock, so that a key is never given twice, and keys sort in the order of arrival. */
export function newKey(players: readonly Player[]): string {
  const numbers = players.map(({ storageKey }) => Number(storageKey.slice(KEY_START.length)));
  return KEY_START + Math.max(Date.now(), Math.max(...numbers) + 1);
}

/** A removed player who never saved anything gives up her face to whoever wants it. */
export function holdsFace({ storageKey, isRemoved }: Player): boolean {
  if (!isRemoved || storageKey === DEFAULT_STORAGE_KEY) return true;
  return savedKeys().some(
    (key) => key.startsWith(`${storageKey}:`) && key !== `${storageKey}:${PROFILE.name}`,
  );
}

/** Returns whether the face is now free. */
function freeUp(face: FaceName): boolean {
  const holder = everyone().find((each) => each.face === face);
  if (holder && holdsFace(holder)) return false;
  if (holder) eraseSave(PROFILE, holder.storageKey);
  return true;
}

export function addPlayer(face: FaceName, isGentle: boolean): void {
  const storageKey = newKey(everyone());
  if (!hasRoom(everyone()) || !freeUp(face)) return;
  choosePlayer({ ...PROFILE.empty, storageKey, face, isGentle, addedAt: Date.now() });
}

export function changeFace(player: Player, face: FaceName): void {
  if (freeUp(face)) changePlayer(player, { face });
}

export function canRemove({ storageKey }: Player): boolean {
  return everyone().some((each) => isPresent(each) && each.storageKey !== storageKey);
}

/** Takes her out of the lobby. Her saves stay where they are. */
export function removePlayer(player: Player): void {
  if (!canRemove(player)) return;
  changePlayer(player, { isRemoved: true });
  choosePlayer(lastChosen(everyone()));
}

export function bringBack(player: Player): void {
  if (!hasRoom(everyone())) return;
  changePlayer(player, { isRemoved: false });
  choosePlayer(player);
}
