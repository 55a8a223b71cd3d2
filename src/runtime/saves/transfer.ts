import type { Backup, Entry } from './backup.ts';
import { isSameData, type AnyFormat, type SaveFormat } from './format.ts';
import {
  currentOf,
  isResumable,
  runsIn,
  type Resumable,
  type ResumableFormat,
  type Snapshot,
} from './resumable.ts';
import { openSave, unreadableTexts } from './storage.ts';

/** A run that could take the place of the current one. */
export interface Offer {
  storageKey: string;
  format: ResumableFormat<unknown>;
  run: Snapshot<unknown>;
}

/** Moves progress in and out of the saves under one `storageKey`. */
export function openTransfer(formats: readonly AnyFormat[], storageKey: string) {
  const read = <Data>(format: SaveFormat<Data>) => openSave(format, storageKey).read();
  const currentRun = (format: ResumableFormat<unknown>) => currentOf(read(format));

  /** Nothing here is lost by it: records only go up, and a file's run waits beside the one that is here. */
  function join({ format, data }: Entry, stored: unknown): unknown {
    if (!isResumable(format)) return format.merge(stored, data);
    const [here, theirs] = [stored, data] as [Resumable<unknown>, Resumable<unknown>];
    const run = currentOf(theirs);
    return format.keep(run && here.state === null ? format.takeUp(here, run) : here, runsIn(theirs));
  }

  return {
    currentRun,

    isEmpty: () => formats.every((format) => isSameData(read(format), format.empty)),

    backup: (): Backup => ({
      entries: formats.map((format) => ({ format, data: read(format) })),
      unreadable: formats.flatMap((format) =>
        unreadableTexts(format, storageKey).map((text) => ({ name: format.name, text })),
      ),
    }),

    /** `offers` are the file's runs that differ from the ones here, for the player to choose between. */
    add(entries: readonly Entry[]): { isSaved: boolean; offers: Offer[] } {
      const problems = entries.map((entry) =>
        openSave<unknown>(entry.format, storageKey).update((stored) => join(entry, stored)),
      );
      const offers = entries.flatMap(({ format, data }) => {
        if (!isResumable(format)) return [];
        const run = currentOf(data as Resumable<unknown>);
        return run && !isSameData(run.state, currentRun(format)?.state) ? [{ storageKey, format, run }] : [];
      });
      return { isSaved: !problems.some(Boolean), offers };
    },

    replacedRuns: (): Offer[] =>
      formats
        .filter(isResumable)
        .flatMap((format) => read(format).replaced.map((run) => ({ storageKey, format, run }))),

    /** Returns the turn that the run was taken up on. */
    takeUp({ format, run }: Offer): number {
      const save = openSave(format, storageKey);
      save.update((stored) => format.takeUp(stored, run));
      return save.read().turn;
    },
  };
}
