import { useStore } from 'zustand';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { CLOUD_ICON, PILLOW_ICON } from '../art/characters/index.ts';
import type { DreamRun } from '../run.ts';
import { ClearArea } from './ClearArea.tsx';
import { HintLine } from './HintLine.tsx';
import { Hud } from './Hud.tsx';

export function Play({ run, isOver }: { run: DreamRun; isOver: boolean }) {
  const cue = useStore(run.hud, (hud) => hud.cue);

  return (
    <ScreenLayer label="The dream" className="dda-dream">
      <div className="dda-dream-window">
        {/* First, so that the camera hears of a new size before the canvas repaints. */}
        <ClearArea onLayout={run.fit} />
        <GameCanvas scene={run} isHidden={isOver} action="swing" />
      </div>
      <Hud run={run} />
      <HintLine run={run} />
      <div className="dda-thumbs" data-cue={cue ?? undefined}>
        <div>
          <ActionButton action="left" className="dda-round" aria-label="Run left">
            <Icon name="left" />
          </ActionButton>
          <ActionButton action="right" className="dda-round" aria-label="Run right">
            <Icon name="right" />
          </ActionButton>
        </div>
        <div>
          <ActionButton action="swing" className="dda-round" aria-label="Swing the pillow">
            <img src={PILLOW_ICON} alt="" />
          </ActionButton>
          <ActionButton action="jump" className="dda-round" aria-label="Jump, or summon a cloud">
            <Icon name="up" />
            <img src={CLOUD_ICON} alt="" />
          </ActionButton>
        </div>
      </div>
    </ScreenLayer>
  );
}
