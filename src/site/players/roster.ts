import { createStore } from 'zustand';
import { isSameData } from '../../runtime/saves/format.ts';
import { DEFAULT_STORAGE_KEY, openSave, savedKeys, watchSaves } from '../../runtime/saves/storage.ts';
import { freeFace, PROFILE, type Player, type Profile } from './profile.ts';

export const MOST_PLAYERS = 6;

/** The first player has the default `storageKey`. Each of the others has this, and a number. */
export const KEY_START = `${DEFAULT_STORAGE_KEY}:player-`;
const PLAYER_KEY = new RegExp(`^${KEY_START}\\d+(?=:)`);
/** In `sessionStorage`, which is the tab's own. */
const TAB_KEY = `${DEFAULT_STORAGE_KEY}:playing`;

export const isPresent = ({ isRemoved }: Profile) => !isRemoved;

/** Whoever has any save is a player, even if her profile is damaged or was never written. */
function readEveryone(): Player[] {
  const keys = new Set([DEFAULT_STORAGE_KEY, ...savedKeys().flatMap((key) => PLAYER_KEY.exec(key) ?? [])]);
  const everyone = [...keys]
    .sort()
    .map((storageKey) => ({ ...openSave(PROFILE, storageKey).read(), storageKey }));

  // A lost profile, or two tabs changing things at once, can break the rules.
  const holders: Player[] = [];
  for (const player of [...everyone].sort((a, b) => Math.sign(b.ids.length) - Math.sign(a.ids.length))) {
    if (holders.some(({ face }) => face === player.face)) player.face = freeFace(everyone) ?? player.face;
    if (holders.filter(isPresent).length >= MOST_PLAYERS) player.isRemoved = true;
    holders.push(player);
  }
  return everyone.some(isPresent)
    ? everyone
    : everyone.map((player, index) => ({ ...player, isRemoved: index > 0 }));
}

export function lastChosen(players: readonly Player[]): Player {
  return players.filter(isPresent).reduce((last, each) => (each.chosenAt > last.chosenAt ? each : last));
}

function tabsKey(): string | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

/** Everybody on the device, removed players too, and this tab's player. Only this tab changes who that is. */
export const roster = createStore(() => {
  const everyone = readEveryone();
  return {
    everyone,
    current: everyone.find(({ storageKey }) => storageKey === tabsKey()) ?? lastChosen(everyone),
  };
});

/** Reads the players again, with the one under this key as the tab's. */
export function refreshRoster(storageKey = roster.getState().current.storageKey): void {
  const everyone = readEveryone();
  const before = roster.getState();
  const current = everyone.find((each) => each.storageKey === storageKey) ?? before.current;
  if (!isSameData({ everyone, current }, before)) roster.setState({ everyone, current });
  try {
    if (everyone.length > 1) sessionStorage.setItem(TAB_KEY, current.storageKey);
  } catch {
    // The tab keeps her until it is reloaded.
  }
}

export function watchPlayers(): void {
  refreshRoster();
  watchSaves(refreshRoster);
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Changes her profile as it is stored now, so that another tab's change stays. */
export function changePlayer({ storageKey, ...shown }: Player, change: Partial<Profile>): void {
  openSave(PROFILE, storageKey).update((stored) => ({
    ...(stored.ids.length > 0 ? stored : { ...shown, ids: [newId()] }),
    ...change,
  }));
}

export function choosePlayer(player: Player): void {
  const latest = lastChosen(roster.getState().everyone).chosenAt;
  changePlayer(player, { chosenAt: Math.max(Date.now(), latest + 1) });
  refreshRoster(player.storageKey);
}
