import { DEFAULT_STORAGE_KEY } from '../../runtime/saves/storage.ts';
import { hasRoom, newKey } from './membership.ts';
import { freeFace, PROFILE, type Player, type Profile } from './profile.ts';

/** Where one of a file's players can go. `player` is who will have her saves, as she will be afterwards. */
export type Destination = { kind: 'joins' | 'new'; player: Player } | { kind: 'out' };

interface Circumstances {
  /** The device's players. */
  here: readonly Player[];
  hasPlayed: (player: Player) => boolean;
  /** Who has been given the file's earlier players. */
  settled: readonly Player[];
  /** The file's players who are still to come. */
  later: readonly Profile[];
}

const areSame = (a: Profile, b: Profile) => a.ids.some((id) => b.ids.includes(id));

/**
 * Everywhere that a file's player can go, the likeliest first. That is never a player who has played, unless the
 * two are known to be one child. No two of a file's players can go to the same place.
 */
export function destinationsFor(
  guest: Profile,
  { here, hasPlayed, settled, later }: Circumstances,
): Destination[] {
  const unsettled = here.filter(({ storageKey }) => settled.every((each) => each.storageKey !== storageKey));
  const everyone = [...unsettled, ...settled];
  const open = unsettled.filter(
    (player) => areSame(player, guest) || !later.some((each) => areSame(player, each)),
  );
  // An id belongs to one player on a device, wherever her saves are sent this time.
  const ids = everyone.some((player) => areSame(player, guest)) ? [] : guest.ids;
  const joining = (player: Player): Destination => ({
    kind: 'joins',
    player: { ...player, ids: [...player.ids, ...ids] },
  });

  const isTwin = (player: Player) =>
    !player.isRemoved && player.face === guest.face && player.name === guest.name && !hasPlayed(player);
  // A device always has a first player. Until somebody makes her their own, she is only a place.
  const isVacant = (player: Player) =>
    player.storageKey === DEFAULT_STORAGE_KEY &&
    player.face === PROFILE.empty.face &&
    !player.name &&
    !player.isRemoved &&
    !hasPlayed(player);

  const vacant = guest.isRemoved ? undefined : open.find(isVacant);
  const self =
    open.find((player) => areSame(player, guest)) ??
    open.find((player) => player !== vacant && isTwin(player));
  const rest = everyone.filter((player) => player !== vacant);
  const face = rest.some((player) => player.face === guest.face)
    ? (freeFace([...rest, ...later]) ?? freeFace(rest))
    : guest.face;

  const newcomer = face && {
    ...guest,
    ids,
    face,
    storageKey: vacant?.storageKey ?? newKey(everyone),
    isRemoved: guest.isRemoved || !hasRoom(rest),
    chosenAt: 0,
  };
  return [
    ...(self ? [joining(self)] : []),
    ...(newcomer ? [{ kind: 'new', player: newcomer } as const] : []),
    { kind: 'out' },
    ...open.filter((player) => player !== self && player !== vacant).map(joining),
  ];
}
