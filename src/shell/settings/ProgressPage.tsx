import { createContext, use, useRef, useState } from 'react';
import { backupText, readBackup, type AnyFormat, type Entry } from '../../runtime/backup.ts';
import { DEFAULT_STORAGE_KEY, openSave } from '../../runtime/saves.ts';
import lostCloud from '../art/lost-cloud.svg';
import { Button } from '../Button.tsx';
import { useShell } from '../store.ts';
import { SETTINGS } from './format.ts';

/** The saves of every game on the site. A game embedded alone knows only its own. */
export const AllSavesContext = createContext<readonly AnyFormat[] | null>(null);

export function ProgressPage() {
  const { game, props } = useShell();
  const formats = [SETTINGS, ...(use(AllSavesContext) ?? game?.saves ?? [])];
  const open = (format: AnyFormat) => openSave<unknown>(format, props.storageKey ?? DEFAULT_STORAGE_KEY);
  const [offered, setOffered] = useState<Entry[] | null>(null);
  const [message, setMessage] = useState(
    'Browsers sometimes forget things. Keep a copy of your progress in a file.',
  );
  const pickerRef = useRef<HTMLInputElement>(null);

  function download() {
    const text = backupText(formats.map((format) => ({ format, data: open(format).read() })));
    const link = document.createElement('a');
    link.href = `data:application/json,${encodeURIComponent(text)}`;
    link.download = 'daydream-arcade-progress.json';
    link.click();
  }

  async function offer(picker: HTMLInputElement) {
    const [file] = picker.files ?? [];
    picker.value = '';
    try {
      if (file) setOffered(await readBackup(file, formats));
    } catch (error) {
      setMessage(`${(error as Error).message} Nothing was changed.`);
    }
  }

  function answer(entries: Entry[]) {
    const problems = entries.map(({ format, data }) => {
      const save = open(format);
      return save.update((stored) => (format.adopt ?? format.merge)(stored, data));
    });
    const imported = problems.some(Boolean)
      ? 'Imported for now, but this browser would not save it.'
      : 'Imported!';
    setMessage(entries.length > 0 ? imported : 'Nothing was changed.');
    setOffered(null);
  }

  // The two buttons change jobs rather than places, so that the focus stays.
  return (
    <div className="dda-settings-page dda-progress">
      <img src={lostCloud} alt="" />
      <output>
        {offered ? 'This file holds:' : message}
        {offered?.map(({ format, data }) => (
          <b key={format.name}>{format.describe(data)}</b>
        ))}
        {offered && 'Best scores only go up. A garden or dream in it takes the place of the one here.'}
      </output>
      <Button icon={offered ? 'tick' : 'save'} onClick={offered ? () => answer(offered) : download}>
        {offered ? 'Import it' : 'Export to a file'}
      </Button>
      <Button
        icon={offered ? 'left' : 'up'}
        onClick={offered ? () => answer([]) : () => pickerRef.current?.click()}
      >
        {offered ? 'Cancel' : 'Import a file'}
      </Button>
      <input
        ref={pickerRef}
        type="file"
        hidden
        aria-label="Progress file"
        onChange={(event) => void offer(event.currentTarget)}
      />
    </div>
  );
}
