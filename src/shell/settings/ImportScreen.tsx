import { useState, type ReactNode } from 'react';
import { isSameData } from '../../runtime/saves/format.ts';
import { isResumable, type Resumable } from '../../runtime/saves/resumable.ts';
import { SavePicture } from '../saves/SavePicture.tsx';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button } from '../ui/Button.tsx';
import { Title } from '../ui/Title.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import type { ImporterProps } from './household.ts';

interface ImportScreenProps extends ImporterProps {
  /** Whose saves these are, and where they will go. */
  children?: ReactNode;
  /** Another player's come after them. */
  hasNext?: boolean;
  /** What importing does, in place of the usual promise. */
  outcome?: string | undefined;
}

/** Shows one player's part of a progress file, before any of it is taken in. */
export function ImportScreen({
  file,
  storageKey,
  isFresh,
  onImport,
  onCancel,
  children,
  hasNext,
  outcome,
}: ImportScreenProps) {
  const [wantsSettings, setWantsSettings] = useState<boolean>();
  // Where nothing is saved yet, the file's settings upset nobody's.
  const withSettings = wantsSettings ?? isFresh(storageKey);
  const { entries, unreadable, others } = file;
  const progress = entries.filter(({ format }) => !format.isPreference);
  const shown = progress
    .filter(({ format, data }) => !isSameData(data, format.empty))
    .map(({ format, data }) => ({
      format,
      data: isResumable(format) ? (data as Resumable<unknown>).state : data,
    }))
    .filter(({ data }) => data !== null);
  const room = children ? 3 : 6;

  return (
    <ScreenLayer label="In this file" className="dda-centred dda-veil">
      <div className="dda-panel dda-import">
        <Title>In this file</Title>
        {children}
        <ul>
          {shown.slice(0, room).map((entry, index) => (
            <li key={index}>
              <SavePicture {...entry} />
            </li>
          ))}
        </ul>
        <p>
          {shown.length > room && <span>{`And ${shown.length - room} more. `}</span>}
          <span>
            {outcome ??
              (shown.length > 0 ? 'Nothing here is lost by importing it.' : 'Nothing has been played in it.')}
          </span>
          {others.length > 0 && <span> Only the player who exported it comes in.</span>}
          {unreadable.length > 0 && (
            <span> A part that is damaged, or from a newer version, will be left out.</span>
          )}
        </p>
        <footer>
          {progress.length < entries.length && (
            <Toggle isOn={withSettings} onChange={setWantsSettings}>
              Its settings too
            </Toggle>
          )}
          <Button icon="left" data-shortcut="back" onClick={onCancel}>
            Cancel
          </Button>
          <Button
            icon={hasNext ? 'right' : 'tick'}
            isMain
            onClick={() => onImport([{ storageKey, entries: withSettings ? entries : progress }])}
          >
            {hasNext ? 'Next' : 'Import it'}
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
