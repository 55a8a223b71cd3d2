import { useRef } from 'react';
import lostCloud from '../art/lost-cloud.svg';
import { Button } from '../ui/Button.tsx';
import type { ProgressTools } from './use-progress.tsx';

export function ProgressPage({ progress }: { progress: ProgressTools }) {
  const pickerRef = useRef<HTMLInputElement>(null);

  function pick(picker: HTMLInputElement) {
    const [file] = picker.files ?? [];
    // Or choosing the same file again would be no change.
    picker.value = '';
    if (file) void progress.openFile(file);
  }

  return (
    <div className="dda-settings-page dda-progress">
      <img src={lostCloud} alt="" />
      <output>{progress.message}</output>
      <footer>
        <Button icon="save" onClick={progress.exportFile}>
          Export to a file
        </Button>
        <Button icon="up" onClick={() => pickerRef.current?.click()}>
          Import a file
        </Button>
        {progress.hasEarlierRuns() && (
          <Button icon="undo" onClick={progress.showEarlierRuns}>
            Bring back a game
          </Button>
        )}
      </footer>
      <input
        ref={pickerRef}
        type="file"
        hidden
        aria-label="Progress file"
        onChange={(event) => pick(event.currentTarget)}
      />
    </div>
  );
}
