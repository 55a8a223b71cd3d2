import * as v from 'valibot';
import { readText } from '../files.ts';
import { envelopeOf, parseSave, type AnyFormat } from './format.ts';

const APP = 'daydream-arcade';
/** More than a browser's storage holds, so whatever was exported can be imported. */
const LARGEST_FILE = 20_000_000;

const PartSchema = v.object({
  saves: v.record(v.string(), v.unknown()),
  unreadable: v.optional(v.array(v.object({ name: v.string(), text: v.string() })), []),
});

const FileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ app: v.literal(APP), ...PartSchema.entries, others: v.optional(v.array(PartSchema), []) }),
);

export interface Entry {
  format: AnyFormat;
  data: unknown;
}

/** One player's saves. */
export interface Backup {
  entries: Entry[];
  /** Saves that are damaged or from a later release, each as it was stored. */
  unreadable: { name: string; text: string }[];
}

/** What a progress file holds: the saves of whoever exported it, and of the device's other players. */
export interface ProgressFile extends Backup {
  others: Backup[];
}

/** Why a file is not taken in. `part` is the name of the save at fault, where one is. */
export class FileRefusal extends Error {
  readonly reason:
    | 'newer'
    | 'damagedPart'
    | 'impossiblePart'
    | 'damaged'
    | 'foreign'
    | 'empty'
    | 'tooBig'
    | 'unreadable';
  readonly part: string;

  constructor(reason: FileRefusal['reason'], part = '') {
    super(`Progress file refused: ${reason} ${part}`.trim());
    this.reason = reason;
    this.part = part;
  }
}

function partOf({ entries, unreadable }: Backup) {
  const saves = Object.fromEntries(
    entries.map(({ format, data }) => [format.name, envelopeOf(format, data)]),
  );
  return { saves, unreadable };
}

export function backupText(own: Backup, others: readonly Backup[] = []): string {
  return JSON.stringify({ app: APP, ...partOf(own), others: others.map(partOf) });
}

function entryOf(format: AnyFormat, text: string): Entry {
  const { data, problem } = parseSave(format, text);
  if (problem === 'newer') throw new FileRefusal('newer');
  if (problem) throw new FileRefusal('damagedPart', format.name);
  if (format.isPossible?.(data) === false) throw new FileRefusal('impossiblePart', format.name);
  return { format, data };
}

function backupOf(
  { saves, unreadable }: v.InferOutput<typeof PartSchema>,
  formats: readonly AnyFormat[],
): Backup {
  const backup: Backup = { entries: [], unreadable: [] };
  for (const format of formats) {
    if (format.name in saves) backup.entries.push(entryOf(format, JSON.stringify(saves[format.name])));
    for (const part of unreadable.filter(({ name }) => name === format.name)) {
      // What was too new for the release that wrote the file may not be for this one.
      if (parseSave(format, part.text).problem) backup.unreadable.push(part);
      else backup.entries.push(entryOf(format, part.text));
    }
  }
  return backup;
}

/** All of a file that is for these formats, or an error that says why none of it should be trusted. */
export function parseBackup(text: string, formats: readonly AnyFormat[]): ProgressFile {
  const file = v.safeParse(FileSchema, text);
  if (!file.success) throw new FileRefusal(text.includes(`"${APP}"`) ? 'damaged' : 'foreign');

  const own = backupOf(file.output, formats);
  if (own.entries.length === 0) throw new FileRefusal('empty');
  return { ...own, others: file.output.others.map((part) => backupOf(part, formats)) };
}

export async function readBackup(file: File, formats: readonly AnyFormat[]): Promise<ProgressFile> {
  if (file.size > LARGEST_FILE) throw new FileRefusal('tooBig');
  const text = await readText(file);
  if (text === null) throw new FileRefusal('unreadable');
  return parseBackup(text, formats);
}
