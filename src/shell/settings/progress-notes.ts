import { Mishap } from '../../runtime/mishap.ts';
import { FileRefusal } from '../../runtime/saves/backup.ts';
import type { ShellWords } from '../words/index.ts';

/** What the progress page has to say. `error` is why a file did not open. */
export type Note =
  | { kind: 'welcome' | 'exportedAsItWas' | 'imported' | 'importedUnsaved' | 'unchanged' | 'broughtBack' }
  | { kind: 'exported'; file: string }
  | { kind: 'refused'; error: unknown };

function reasonFor(t: ShellWords, error: unknown): string {
  if (error instanceof FileRefusal) return t(`progress.refusals.${error.reason}`, { part: error.part });
  return t(error instanceof Mishap ? `error.reasons.${error.reason}` : 'progress.refusals.unreadable');
}

export function wordsFor(t: ShellWords, note: Note): string {
  if (note.kind === 'refused') return `${reasonFor(t, note.error)} ${t('progress.notes.unchanged')}`;
  return note.kind === 'exported'
    ? t('progress.notes.exported', { file: note.file })
    : t(`progress.notes.${note.kind}`);
}
