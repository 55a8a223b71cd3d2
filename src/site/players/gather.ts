import type { Backup, ProgressFile } from '../../runtime/saves/backup.ts';
import type { AnyFormat } from '../../runtime/saves/format.ts';
import { DEFAULT_STORAGE_KEY, openSave } from '../../runtime/saves/storage.ts';
import { openTransfer } from '../../runtime/saves/transfer.ts';
import { SETTINGS } from '../../shell/settings/format.ts';
import { PROFILE, type Player } from './profile.ts';
import { changePlayer, roster } from './roster.ts';

/** Everybody's saves, with the current player's first: that is the part which an embed takes. */
export function gather(formats: readonly AnyFormat[]): ProgressFile {
  // The first player has no id until something is written of her, and a file needs it to know her again.
  for (const player of roster.getState().everyone) if (player.ids.length === 0) changePlayer(player, {});
  const { everyone, current } = roster.getState();
  const { music, effects } = openSave(SETTINGS, DEFAULT_STORAGE_KEY).read();

  function backupOf({ storageKey, ...profile }: Player): Backup {
    const { entries, unreadable } = openTransfer(formats, storageKey).backup();
    const withVolumes = entries.map(({ format, data }) => ({
      format,
      data: format === SETTINGS ? { ...(data as object), music, effects } : data,
    }));
    return { entries: [{ format: PROFILE, data: profile }, ...withVolumes], unreadable };
  }

  const others = everyone.filter(({ storageKey }) => storageKey !== current.storageKey);
  return { ...backupOf(current), others: others.map(backupOf) };
}
