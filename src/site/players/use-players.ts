import { useStore } from 'zustand';
import { download } from '../../runtime/download.ts';
import { useDownload } from '../../shell/play/use-download.ts';
import panda from './art/faces/panda.svg';
import type { FaceName, Player } from './profile.ts';
import { roster } from './roster.ts';

const MORE_PICTURES = download(async () => (await import('./art/index.ts')).PICTURES);

type Pictures = Partial<Record<FaceName | 'snail', string>>;

/** The faces, and the badge of gentle play. Only the first face is here until these players need more. */
export function usePictures(players: readonly Pick<Player, 'face' | 'isGentle'>[]): Pictures {
  const needsMore = players.some(({ face, isGentle }) => isGentle || face !== 'panda');
  return { panda, ...useDownload(needsMore ? MORE_PICTURES : null) };
}

export const useCurrentPlayer = (): Player => useStore(roster, ({ current }) => current);

/**
 * The players in the lobby's order, and this tab's. She is among them even if another tab has removed her.
 * A `picture` is the address of a face, once that has arrived.
 */
export function usePlayers() {
  const { everyone, current } = useStore(roster);
  const others = everyone.filter(
    ({ isRemoved, storageKey }) => !isRemoved && storageKey !== current.storageKey,
  );
  const players = [current, ...others].sort((a, b) => (a.storageKey < b.storageKey ? -1 : 1));
  const pictures = usePictures(players);
  const withPicture = (player: Player) => ({ ...player, picture: pictures[player.face] });
  return { players: players.map(withPicture), current: withPicture(current) };
}
