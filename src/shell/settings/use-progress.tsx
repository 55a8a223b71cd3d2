import { use, useState } from 'react';
import { saveText } from '../../runtime/files.ts';
import { backupText, readBackup, type ProgressFile } from '../../runtime/saves/backup.ts';
import { DEFAULT_STORAGE_KEY } from '../../runtime/saves/storage.ts';
import { openTransfer, type Offer } from '../../runtime/saves/transfer.ts';
import { useShell } from '../mount/store.ts';
import { ChoiceScreen } from '../saves/ChoiceScreen.tsx';
import { SavePicture, useKnownSaves } from '../saves/SavePicture.tsx';
import { Button } from '../ui/Button.tsx';
import { useShellWords } from '../words/index.ts';
import { SETTINGS } from './format.ts';
import { HouseholdContext, type Arrival, type Importer } from './household.ts';
import { ImportScreen } from './ImportScreen.tsx';
import { wordsFor, type Note } from './progress-notes.ts';

/** Runs to choose from, the first of which is on show. A file's are each asked about; earlier ones go round. */
interface Choosing {
  from: 'file' | 'earlier';
  offers: Offer[];
}

export type ProgressTools = ReturnType<typeof useProgress>;

/** Exporting, importing and bringing a run back. `question` is the screen that these need on top, if any. */
export function useProgress() {
  const t = useShellWords();
  const { actions, props } = useShell();
  const household = use(HouseholdContext);
  const formats = [SETTINGS, ...useKnownSaves().formats];
  const storageKey = props.storageKey ?? DEFAULT_STORAGE_KEY;
  const transferAt = (key: string) => openTransfer(formats, key);
  const transfer = transferAt(storageKey);
  const [note, setNote] = useState<Note>({ kind: 'welcome' });
  const [opened, setOpened] = useState<{ file: ProgressFile; Screen: Importer } | null>(null);
  const [choosing, setChoosing] = useState<Choosing | null>(null);

  function exportFile(): void {
    const { others, ...own } = household?.gather(formats) ?? { ...transfer.backup(), others: [] };
    const file = `${t('progress.fileName')}.json`;
    saveText(file, 'application/json', backupText(own, others));
    const isWhole = [own, ...others].every(({ unreadable }) => unreadable.length === 0);
    setNote(isWhole ? { kind: 'exported', file } : { kind: 'exportedAsItWas' });
  }

  async function openFile(file: File): Promise<void> {
    try {
      setOpened({
        file: await readBackup(file, household ? [household.format, ...formats] : formats),
        Screen: (await household?.importer.load())?.Screen ?? ImportScreen,
      });
    } catch (error) {
      setNote({ kind: 'refused', error });
    }
  }

  function importAll(arrivals: Arrival[]): void {
    if (arrivals.length === 0) return cancelImport();
    const outcomes = arrivals.map((arrival) => transferAt(arrival.storageKey).add(arrival.entries));
    const isSaved = outcomes.every((outcome) => outcome.isSaved);
    setNote({ kind: isSaved ? 'imported' : 'importedUnsaved' });
    setOpened(null);
    setChoosing({ from: 'file', offers: outcomes.flatMap(({ offers }) => offers) });
  }

  function cancelImport(): void {
    setNote({ kind: 'unchanged' });
    setOpened(null);
  }

  function choice({ from, offers: [offer, ...rest] }: Choosing) {
    if (!offer) return null;
    const { format, run } = offer;
    const owner = transferAt(offer.storageKey);
    const next = () => setChoosing(from === 'file' ? { from, offers: rest } : null);
    const take = () => {
      const turn = owner.takeUp(offer);
      if (offer.storageKey === storageKey) actions.noteChosenTurn(turn);
      if (from === 'earlier') setNote({ kind: 'broughtBack' });
      next();
    };
    return (
      <ChoiceScreen
        key={from === 'file' ? rest.length : from}
        title={t(`progress.choice.${from}.title`)}
        message={t('progress.choice.otherKept')}
        stay={{
          picture: <SavePicture format={format} data={(owner.currentRun(format) ?? run).state} />,
          icon: 'tick',
          label: t('saves.keepThis'),
          onChoose: next,
        }}
        change={{
          picture: <SavePicture format={format} data={run.state} />,
          icon: from === 'file' ? 'up' : 'undo',
          label: t(`progress.choice.${from}.take`),
          onChoose: take,
        }}
      >
        {household && <household.Owner storageKey={offer.storageKey} />}
        {from === 'earlier' && rest.length > 0 && (
          <Button icon="right" onClick={() => setChoosing({ from, offers: [...rest, offer] })}>
            {t('progress.choice.another')}
          </Button>
        )}
      </ChoiceScreen>
    );
  }

  return {
    message: wordsFor(t, note),
    exportFile,
    openFile,
    hasEarlierRuns: () => transfer.replacedRuns().length > 0,
    showEarlierRuns: () => setChoosing({ from: 'earlier', offers: transfer.replacedRuns() }),
    question: opened ? (
      <opened.Screen
        file={opened.file}
        storageKey={storageKey}
        isFresh={(key) => transferAt(key).isEmpty()}
        onImport={importAll}
        onCancel={cancelImport}
      />
    ) : (
      choosing && choice(choosing)
    ),
  };
}
