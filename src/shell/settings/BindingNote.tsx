import type { Binding } from '../../runtime/input/bindings.ts';
import { nameOf } from '../ui/key-names.ts';
import { useShellWords } from '../words/index.ts';

interface Pressed {
  from: keyof Binding;
  name: string;
}

/** What the controls page has to say. An action that was `displaced` may have got another key `instead`. */
export type Note =
  | { kind: 'touch' | 'choose' | 'unchanged' | 'reset' }
  | ({ kind: 'reserved' | 'taken' } & Pressed)
  | ({ kind: 'assigned'; action: string; displaced: string; instead: string | undefined } & Pressed);

export function BindingNote({ note, labelOf }: { note: Note; labelOf: (action: string) => string }) {
  const t = useShellWords();

  function sentences(): string[] {
    if (!('name' in note)) return [t(`controls.notes.${note.kind}`)];
    const key = nameOf(t, note.from, note.name);
    if (note.kind !== 'assigned') return [t(`controls.notes.${note.kind}`, { key })];
    const assigned = t('controls.notes.assigned', { key, action: labelOf(note.action) });
    if (!note.displaced) return [assigned];
    const action = labelOf(note.displaced);
    return [
      assigned,
      note.instead
        ? t('controls.notes.swapped', { action, key: nameOf(t, note.from, note.instead) })
        : t('controls.notes.emptied', { action }),
    ];
  }

  return <output>{sentences().join(' ')}</output>;
}
