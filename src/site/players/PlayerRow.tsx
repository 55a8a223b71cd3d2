import type { CSSProperties, MouseEvent } from 'react';
import { useShell, useShellState } from '../../shell/mount/store.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Styles } from '../../shell/ui/Styles.tsx';
import { useSiteWords } from '../words/index.ts';
import { Face } from './Face.tsx';
import { nameOf } from './profile.ts';
import { choosePlayer, isPresent, MOST_PLAYERS } from './roster.ts';
import { usePlayers } from './use-players.ts';
import css from './row.css?inline';

export type PlayerTask = 'add' | 'edit';

interface PlayerRowProps {
  onOpen: (task: PlayerTask) => void;
  /** A screen lies over the lobby. */
  isCovered: boolean;
}

/** One nameless player keeps to the corner, so that a first visit is no busier than it must be. */
export function useIsAlone(): boolean {
  const { players, current } = usePlayers();
  return players.length === 1 && !current.name;
}

/** After a click on a face, Space still starts a game. */
const leaveFocusAlone = (event: MouseEvent) => event.preventDefault();

/** The lobby's faces. A tap chooses one, and a tap on the chosen one changes her. */
export function PlayerRow({ onOpen, isCovered }: PlayerRowProps) {
  const t = useSiteWords();
  const { speaker } = useShell();
  const { players, current } = usePlayers();
  const isAlone = useIsAlone();
  const isSettingsOpen = useShellState((state) => state.settingsPage !== null);

  function add(): void {
    // The newcomer is read to, whoever is playing now, and a voice may start only from a press.
    speaker.unlockVoice();
    onOpen('add');
  }

  return (
    <>
      <Styles name="player-row">{css}</Styles>
      <fieldset
        className="dda-players"
        aria-label={t('players.name')}
        inert={isCovered || isSettingsOpen}
        data-alone={isAlone || undefined}
      >
        {players.map((player, index) => {
          const isCurrent = player.storageKey === current.storageKey;
          const name = nameOf(t, player);
          const way = player.isGentle ? 'gentle' : 'ordinary';
          const label = t(isCurrent ? `players.change.${way}` : `players.playAs.${way}`, { name });
          return (
            <div key={player.storageKey} style={{ '--along': index / players.length } as CSSProperties}>
              <Button
                className="dda-round"
                aria-label={label}
                aria-current={isCurrent}
                title={label}
                onMouseDown={leaveFocusAlone}
                onClick={() => (isCurrent ? onOpen('edit') : choosePlayer(player))}
              >
                <Face {...player} />
                {isCurrent && !isAlone && <Mark className="dda-pencil" path="M6 18l1-4 8-8 3 3-8 8z" />}
              </Button>
              {isCurrent && !isAlone && <bdi translate={player.name ? 'no' : undefined}>{name}</bdi>}
            </div>
          );
        })}
        {players.filter(isPresent).length < MOST_PLAYERS && (
          <Button
            className="dda-round dda-add"
            aria-label={t('players.add')}
            title={t('players.add')}
            onMouseDown={leaveFocusAlone}
            onClick={add}
          >
            <Mark path="M12 5v14M5 12h14" />
          </Button>
        )}
      </fieldset>
    </>
  );
}

function Mark({ className = '', path }: { className?: string; path: string }) {
  return (
    <svg className={`dda-icon ${className}`} viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
