import * as v from 'valibot';
import { parseSave, type SaveFormat } from './saves.ts';

const APP = 'daydream-arcade';
const LARGEST_FILE = 1_000_000;

const Backup = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ app: v.literal(APP), saves: v.record(v.string(), v.unknown()) }),
);

/** A format of any data. Its functions only ever see what its own schema has passed. */
// oxlint-disable-next-line typescript/no-explicit-any -- a list of different formats has no narrower type
export type AnyFormat = SaveFormat<any>;

export interface Entry {
  format: AnyFormat;
  data: unknown;
}

export function backupText(entries: readonly Entry[]): string {
  const saves = Object.fromEntries(
    entries.map(({ format, data }) => [format.name, { version: format.version, data }]),
  );
  return JSON.stringify({ app: APP, saves }, null, 2);
}

/** All of a backup that these formats can read, or an error that says why none of it should be trusted. */
export function parseBackup(text: string, formats: readonly AnyFormat[]): Entry[] {
  const backup = v.safeParse(Backup, text);
  if (!backup.success) {
    throw new Error(
      text.includes(`"${APP}"`)
        ? 'This progress file is damaged.'
        : 'This is not a Daydream Arcade progress file.',
    );
  }
  const entries = formats
    .filter(({ name }) => name in backup.output.saves)
    .map((format): Entry => {
      const { data, problem } = parseSave(format, JSON.stringify(backup.output.saves[format.name]));
      if (problem === 'newer')
        throw new Error('This file is from a newer version. Reload the page, and try again.');
      if (problem) throw new Error(`The “${format.name}” part of this file is damaged.`);
      return { format, data };
    });
  if (entries.length === 0) throw new Error('This file holds no progress for this game.');
  return entries;
}

export async function readBackup(file: File, formats: readonly AnyFormat[]): Promise<Entry[]> {
  if (file.size > LARGEST_FILE) throw new Error('This file is over 1 MB, so it is not a progress file.');
  // Unlike `file.text()`, a FileReader also understands the UTF-16 that some editors save.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  if (typeof reader.result !== 'string') throw new Error('This file could not be read.');
  return parseBackup(reader.result, formats);
}
