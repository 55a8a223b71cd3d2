import type { ReactNode } from 'react';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { RoundButton } from '../ui/Button.tsx';
import { ReadAloud } from '../ui/ReadAloud.tsx';
import { useShellWords } from '../words/index.ts';
import { ShareStyles } from './ShareStyles.tsx';

export interface SheetProps {
  label: string;
  title: string;
  onClose: () => void;
}

interface Contents {
  className: string;
  /** To be read aloud. */
  words: string;
  children: ReactNode;
}

/** A panel with a way back, a title and a voice. */
export function Sheet({ label, title, onClose, className, words, children }: SheetProps & Contents) {
  const t = useShellWords();
  return (
    <ScreenLayer label={label} className="dda-sheet dda-veil">
      <ShareStyles />
      <div className={`dda-panel ${className}`}>
        <header>
          <RoundButton icon="left" label={t('common.back')} data-shortcut="back" onClick={onClose} />
          <h1>{title}</h1>
          <ReadAloud words={words} />
        </header>
        {children}
      </div>
    </ScreenLayer>
  );
}
