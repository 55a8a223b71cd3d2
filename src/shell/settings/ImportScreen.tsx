import { useState } from 'react';
import type { Backup, Entry } from '../../runtime/saves/backup.ts';
import { isSameData } from '../../runtime/saves/format.ts';
import { isResumable, type Resumable } from '../../runtime/saves/resumable.ts';
import { SavePicture } from '../saves/SavePicture.tsx';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button } from '../ui/Button.tsx';
import { Title } from '../ui/Title.tsx';
import { Toggle } from '../ui/Toggle.tsx';

interface ImportScreenProps {
  backup: Backup;
  /** Nothing is saved here yet, so the file's settings upset nobody's. */
  isNewDevice: boolean;
  onImport: (entries: Entry[]) => void;
  onCancel: () => void;
}

/** Shows what a progress file holds, before any of it is taken in. */
export function ImportScreen({ backup, isNewDevice, onImport, onCancel }: ImportScreenProps) {
  const [withSettings, setWithSettings] = useState(isNewDevice);
  const { entries, unreadable } = backup;
  const progress = entries.filter(({ format }) => !format.isPreference);
  const shown = progress
    .filter(({ format, data }) => !isSameData(data, format.empty))
    .map(({ format, data }) => ({
      format,
      data: isResumable(format) ? (data as Resumable<unknown>).state : data,
    }))
    .filter(({ data }) => data !== null);

  return (
    <ScreenLayer label="In this file" className="dda-centred dda-veil">
      <div className="dda-panel dda-import">
        <Title>In this file</Title>
        <ul>
          {shown.map((entry, index) => (
            <li key={index}>
              <SavePicture {...entry} />
            </li>
          ))}
        </ul>
        <p>
          <span>
            {shown.length > 0 ? 'Nothing here is lost by importing it.' : 'Nothing has been played in it.'}
          </span>
          {unreadable.length > 0 && (
            <span> A part that is damaged, or from a newer version, will be left out.</span>
          )}
        </p>
        <footer>
          {progress.length < entries.length && (
            <Toggle isOn={withSettings} onChange={setWithSettings}>
              Its settings too
            </Toggle>
          )}
          <Button icon="left" data-shortcut="back" onClick={onCancel}>
            Cancel
          </Button>
          <Button icon="tick" isMain onClick={() => onImport(withSettings ? entries : progress)}>
            Import it
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
