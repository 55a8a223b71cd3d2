import { Button } from '../../../shell/ui/Button.tsx';
import { LAND_ART } from '../art/index.ts';
import { LANDS } from '../lands.ts';
import { useBasketWords } from '../words/index.ts';

interface RunButtonsProps {
  /** Whether Restart is the screen's main button. */
  isMain?: boolean;
  onRestart: () => void;
  onQuit: () => void;
}

/** The two ways on from a run, paused or over. */
export function RunButtons({ isMain, onRestart, onQuit }: RunButtonsProps) {
  const t = useBasketWords();
  return (
    <>
      <Button icon="restart" isMain={isMain} onClick={onRestart}>
        {t('results.restart')}
      </Button>
      <LandsButton onClick={onQuit}>{t('results.newTheme')}</LandsButton>
    </>
  );
}

/** Leads to the menu, and shows it in miniature. */
export function LandsButton({ onClick, children }: { onClick: () => void; children: string }) {
  return (
    <Button onClick={onClick}>
      <span className="dda-button-picture dda-four-lands">
        {LANDS.map((land) => (
          <img key={land} src={LAND_ART[land].backdrop.wide} alt="" />
        ))}
      </span>
      <span>{children}</span>
    </Button>
  );
}
