import { useRef } from 'react';
import { Button } from '../ui/Button.tsx';
import { useShellWords } from '../words/index.ts';
import cloudKeeper from './art/cloud-keeper.svg';
import type { ProgressTools } from './use-progress.tsx';

export function ProgressPage({ progress }: { progress: ProgressTools }) {
  const t = useShellWords();
  const pickerRef = useRef<HTMLInputElement>(null);

  function pick(picker: HTMLInputElement) {
    const [file] = picker.files ?? [];
    // Or choosing the same file again would be no change.
    picker.value = '';
    if (file) void progress.openFile(file);
  }

  return (
    <div className="dda-settings-page dda-progress">
      <img src={cloudKeeper} alt="" />
      <output>{progress.message}</output>
      <footer>
        <Button icon="save" onClick={progress.exportFile}>
          {t('progress.export')}
        </Button>
        <Button icon="up" onClick={() => pickerRef.current?.click()}>
          {t('progress.import')}
        </Button>
        {progress.hasEarlierRuns() && (
          <Button icon="undo" onClick={progress.showEarlierRuns}>
            {t('progress.bringBack')}
          </Button>
        )}
      </footer>
      <input
        ref={pickerRef}
        type="file"
        hidden
        aria-label={t('progress.picker')}
        onChange={(event) => pick(event.currentTarget)}
      />
    </div>
  );
}
