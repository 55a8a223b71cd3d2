import type { ReactNode } from 'react';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import type { BasketRun } from '../run.ts';

export interface ResultsProps {
  run: BasketRun;
  onRestart: () => void;
  onQuit: () => void;
  /** Missing where a link would have no page to lead to. */
  onSend: (() => void) | undefined;
}

interface ResultsPanelProps extends Pick<ResultsProps, 'run' | 'onSend'> {
  className?: string;
  title: string;
  /** To be read aloud. */
  words: string;
  isFestive: boolean;
  children: ReactNode;
}

/** What the results of every run have: classic, picnic, daily or challenge. */
export function ResultsPanel({ run, className = '', title, words, isFestive, children }: ResultsPanelProps) {
  return (
    <ScreenLayer label="Results" className={`dda-centred dda-veil dda-results ${className}`} interrupts>
      {isFestive && <Confetti pictures={run.scenery.confetti} />}
      <div className="dda-panel">
        <Title>{title}</Title>
        <ReadAloud words={words} />
        {children}
      </div>
    </ScreenLayer>
  );
}
