import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { download } from '../../runtime/download.ts';
import { DEFAULT_STORAGE_KEY } from '../../runtime/saves/storage.ts';
import { DeviceKeyContext } from '../../shell/mount/ShellProvider.tsx';
import { HouseholdContext } from '../../shell/settings/household.ts';
import { isEmbedded } from '../embedded.ts';
import { Face } from './Face.tsx';
import { gather } from './gather.ts';
import { nameOf, PROFILE } from './profile.ts';
import { roster } from './roster.ts';

const HOUSEHOLD = {
  format: PROFILE,
  gather,
  importer: download(async () => ({ Screen: (await import('./ImportPlayers.tsx')).ImportPlayers })),
  Owner,
};

function Owner({ storageKey }: { storageKey: string }) {
  const { everyone } = useStore(roster);
  const player = everyone.find((each) => each.storageKey === storageKey);
  return player && everyone.length > 1 && <Face {...player} label={nameOf(player)} />;
}

/** Around a page that the device's players share: one set of volumes, and one progress file for all. */
export function WithPlayers({ children }: { children: ReactNode }) {
  if (isEmbedded()) return children;
  return (
    <DeviceKeyContext value={DEFAULT_STORAGE_KEY}>
      <HouseholdContext value={HOUSEHOLD}>{children}</HouseholdContext>
    </DeviceKeyContext>
  );
}
