import { useShell } from '../../shell/mount/store.ts';
import { useSiteWords } from '../words/index.ts';
import { Face } from './Face.tsx';
import { nameOf } from './profile.ts';
import { useCurrentPlayer } from './use-players.ts';

/** Who is playing, beside Home. Its styles show it on a game's menu only. */
export function CornerFace() {
  const t = useSiteWords();
  const player = useCurrentPlayer();
  return (
    <Face
      face={player.face}
      isGentle={useShell().isGentle}
      label={t('players.playing', { name: nameOf(t, player) })}
    />
  );
}
