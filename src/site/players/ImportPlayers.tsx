import { useState } from 'react';
import type { Backup, ProgressFile } from '../../runtime/saves/backup.ts';
import { openTransfer } from '../../runtime/saves/transfer.ts';
import type { Arrival, ImporterProps } from '../../shell/settings/household.ts';
import { ImportScreen } from '../../shell/settings/ImportScreen.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import { Styles } from '../../shell/ui/Styles.tsx';
import { ALL_SAVES } from '../all-saves.ts';
import { useSiteWords, type SiteWords } from '../words/index.ts';
import { destinationsFor, type Destination } from './destinations.ts';
import { Face } from './Face.tsx';
import { nameOf, PROFILE, type Player, type Profile } from './profile.ts';
import { roster } from './roster.ts';
import css from './import.css?inline';

const PROGRESS = ALL_SAVES.formats.filter(({ isPreference }) => !isPreference);
const hasPlayed = ({ storageKey }: Player) => !openTransfer(PROGRESS, storageKey).isEmpty();

const profileIn = ({ entries }: Backup) =>
  entries.find(({ format }) => format === PROFILE)?.data as Profile | undefined;

/** In the order of their own lobby, with removed players last. */
function guestsIn(file: ProgressFile) {
  return [file, ...file.others]
    .map((part) => ({
      profile: profileIn(part) ?? PROFILE.empty,
      saves: { ...part, entries: part.entries.filter(({ format }) => format !== PROFILE), others: [] },
    }))
    .sort(
      ({ profile: a }, { profile: b }) => Number(a.isRemoved) - Number(b.isRemoved) || a.addedAt - b.addedAt,
    );
}

/** Asks about a progress file. One that names nobody, from before there were players or from an embed, is the current player's. */
export function ImportPlayers(props: ImporterProps) {
  const t = useSiteWords();
  const { everyone, current } = roster.getState();
  return (
    <>
      <Styles name="import-players">{css}</Styles>
      {profileIn(props.file) || props.file.others.length > 0 ? (
        <OneByOne {...props} />
      ) : (
        <ImportScreen {...props}>
          {everyone.length > 1 && (
            <header>
              <span>{t('import.goesTo')}</span>
              <Face {...current} />
              <bdi>{nameOf(t, current)}</bdi>
            </header>
          )}
        </ImportScreen>
      )}
    </>
  );
}

/** Shows each of a file's players with where she will go. Nothing is written until the last has been seen. */
function OneByOne({ file, storageKey, isFresh, onImport, onCancel }: ImporterProps) {
  const t = useSiteWords();
  const [here] = useState(roster.getState().everyone);
  const [decided, setDecided] = useState<({ player: Player; arrivals: Arrival[] } | null)[]>([]);
  const [presses, setPresses] = useState(0);
  const guests = guestsIn(file);
  const [guest, ...later] = guests.slice(decided.length);
  if (!guest) return null;

  const destinations = destinationsFor(guest.profile, {
    here,
    hasPlayed,
    settled: decided.flatMap((each) => each?.player ?? []),
    later: later.map(({ profile }) => profile),
  });
  const destination = destinations[presses % destinations.length] ?? { kind: 'out' };
  const player = destination.kind === 'out' ? null : destination.player;

  function decide(arrivals: Arrival[]): void {
    const all = [...decided, player && { player, arrivals }];
    if (later.length === 0)
      return onImport(all.flatMap((each) => (each ? [arrivalOf(each.player), ...each.arrivals] : [])));
    setDecided(all);
    setPresses(0);
  }

  return (
    <ImportScreen
      key={decided.length}
      file={guest.saves}
      storageKey={player?.storageKey ?? storageKey}
      isFresh={(key) => destination.kind === 'new' || isFresh(key)}
      hasNext={later.length > 0}
      outcome={outcomeOf(t, destination)}
      onImport={decide}
      onCancel={onCancel}
    >
      <header>
        <div>
          <Face {...guest.profile} />
          <span>
            <small>{t('import.count', { place: decided.length + 1, count: guests.length })}</small>{' '}
            <bdi>{nameOf(t, guest.profile)}</bdi>
          </span>
        </div>
        <Icon name="right" label={t('import.arrow')} />
        <Button title={t('import.choose')} onClick={() => setPresses(presses + 1)}>
          {player && <Face {...player} />}
          <span aria-live="polite">
            <small>{t(`import.destinations.${destination.kind}`)}</small>{' '}
            <bdi>{player ? nameOf(t, player) : t('import.nobody')}</bdi>
          </span>
          <Icon name="restart" />
        </Button>
      </header>
    </ImportScreen>
  );
}

function arrivalOf({ storageKey, ...profile }: Player): Arrival {
  return { storageKey, entries: [{ format: PROFILE, data: profile }] };
}

function outcomeOf(t: SiteWords, destination: Destination): string | undefined {
  if (destination.kind === 'out') return t('import.staysInFile');
  return destination.player.isRemoved ? t('import.keptRemoved') : undefined;
}
