import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { download } from '../../runtime/download.ts';
import { DEFAULT_STORAGE_KEY } from '../../runtime/saves/storage.ts';
import { DeviceKeyContext } from '../../shell/mount/ShellProvider.tsx';
import { PlayersContext } from '../../shell/seats/players.ts';
import { HouseholdContext } from '../../shell/settings/household.ts';
import { isEmbedded } from '../embedded.ts';
import { useSiteWords } from '../words/index.ts';
import { Face } from './Face.tsx';
import { gather } from './gather.ts';
import { nameOf, PROFILE } from './profile.ts';
import { roster } from './roster.ts';
import { usePlayers } from './use-players.ts';

const HOUSEHOLD = {
  format: PROFILE,
  gather,
  importer: download(async () => ({ Screen: (await import('./ImportPlayers.tsx')).ImportPlayers })),
  Owner,
};

function Owner({ storageKey }: { storageKey: string }) {
  const t = useSiteWords();
  const { everyone } = useStore(roster);
  const player = everyone.find((each) => each.storageKey === storageKey);
  return player && everyone.length > 1 && <Face {...player} label={nameOf(t, player)} />;
}

/** Around a page that the device's players share: one set of volumes, one progress file, and a second seat for any. */
export function WithPlayers({ children }: { children: ReactNode }) {
  return isEmbedded() ? children : <Household>{children}</Household>;
}

function Household({ children }: { children: ReactNode }) {
  const t = useSiteWords();
  const players = usePlayers().players.map((player) => ({ ...player, name: nameOf(t, player) }));
  return (
    <DeviceKeyContext value={DEFAULT_STORAGE_KEY}>
      <HouseholdContext value={HOUSEHOLD}>
        <PlayersContext value={players}>{children}</PlayersContext>
      </HouseholdContext>
    </DeviceKeyContext>
  );
}
