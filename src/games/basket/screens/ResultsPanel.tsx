import type { ReactElement, ReactNode } from 'react';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import plane from '../../../shell/share/art/plane.svg';
import { Button } from '../../../shell/ui/Button.tsx';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { NextPrize } from '../prizes/NextPrize.tsx';
import type { BasketRun } from '../run.ts';
import { useBasketWords } from '../words/index.ts';
import css from './send-button.css?inline';

export interface ResultsProps {
  run: BasketRun;
  /** Pinned to the postcard. Its class dresses the whole screen. */
  stamp?: { picture: ReactElement; className: string } | undefined;
  onRestart: () => void;
  onQuit: () => void;
  /** Missing where a link would have no page to lead to. */
  onSend: (() => void) | undefined;
}

interface ResultsPanelProps extends Pick<ResultsProps, 'run' | 'stamp' | 'onSend'> {
  className?: string;
  title: string;
  /** To be read aloud. */
  words: string;
  isFestive: boolean;
  /** The ways on, the main one first. */
  buttons: ReactElement;
  sendLabel?: string;
  children: ReactNode;
}

/** What the results of every run have: classic, picnic, daily or challenge. */
export function ResultsPanel({
  run,
  stamp,
  className = '',
  title,
  words,
  isFestive,
  buttons,
  sendLabel,
  onSend,
  children,
}: ResultsPanelProps) {
  const t = useBasketWords();
  const send = sendLabel ?? t('challenge.send');
  return (
    <ScreenLayer
      label={t('results.label')}
      className={`dda-centred dda-veil dda-blanket dda-results ${className} ${stamp?.className ?? ''}`}
      interrupts
    >
      {isFestive && <Confetti pictures={run.scenery.confetti} />}
      <div className="dda-panel">
        <Title>{title}</Title>
        <ReadAloud words={words} />
        {children}
        {stamp?.picture}
        <footer data-sends={onSend && ''}>
          {buttons}
          {onSend && (
            <Button className="dda-button dda-send-button" aria-label={send} title={send} onClick={onSend}>
              <Styles name="basket-send-button">{css}</Styles>
              <img src={plane} alt="" />
              <span>{send}</span>
            </Button>
          )}
        </footer>
      </div>
      <NextPrize />
    </ScreenLayer>
  );
}
