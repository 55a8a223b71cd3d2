import { useState, type ReactNode } from 'react';
import { isSameData } from '../../runtime/saves/format.ts';
import { isResumable, type Resumable } from '../../runtime/saves/resumable.ts';
import { SavePicture } from '../saves/SavePicture.tsx';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button } from '../ui/Button.tsx';
import { Styles } from '../ui/Styles.tsx';
import { Title } from '../ui/Title.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { useShellWords } from '../words/index.ts';
import type { ImporterProps } from './household.ts';
import css from './import.css?inline';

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
  const t = useShellWords();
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
  const sentences = [
    shown.length > room && t('import.more', { count: shown.length - room }),
    outcome ?? t(shown.length > 0 ? 'import.nothingLost' : 'import.nothingPlayed'),
    others.length > 0 && t('import.onlyExporter'),
    unreadable.length > 0 && t('import.partLeftOut'),
  ];

  return (
    <ScreenLayer label={t('import.title')} className="dda-centred dda-veil">
      <Styles name="import">{css}</Styles>
      <div className="dda-panel dda-import">
        <Title>{t('import.title')}</Title>
        {children}
        <ul>
          {shown.slice(0, room).map((entry, index) => (
            <li key={index}>
              <SavePicture {...entry} />
            </li>
          ))}
        </ul>
        <p>{sentences.filter(Boolean).join(' ')}</p>
        <footer>
          {progress.length < entries.length && (
            <Toggle isOn={withSettings} onChange={setWantsSettings}>
              {t('import.withSettings')}
            </Toggle>
          )}
          <Button icon="left" data-shortcut="back" onClick={onCancel}>
            {t('import.cancel')}
          </Button>
          <Button
            icon={hasNext ? 'right' : 'tick'}
            isMain
            onClick={() => onImport([{ storageKey, entries: withSettings ? entries : progress }])}
          >
            {t(hasNext ? 'import.next' : 'import.confirm')}
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
