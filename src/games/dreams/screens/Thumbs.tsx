import { useStore } from 'zustand';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { SeatContext } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { sheepAt } from '../art/characters/sheep.ts';
import type { DreamRun } from '../run.ts';
import { useDreamsWords } from '../words/index.ts';
import { Whose } from './Whose.tsx';

interface ThumbsProps {
  run: DreamRun;
  seat: number;
  /** It is one of two sets, and so says whose it is. */
  isMarked: boolean;
}

/** One player's on-screen buttons. */
export function Thumbs({ run, seat, isMarked }: ThumbsProps) {
  const t = useDreamsWords();
  const cue = useStore(run.hud, (hud) => [hud.cues[seat], hud.leans[seat]].filter(Boolean).join(' '));
  const { icons } = sheepAt(seat);

  return (
    <SeatContext value={seat}>
      <div className="dda-thumbs" data-cue={cue || undefined} data-side={isMarked ? seat + 1 : undefined}>
        <div>
          <ActionButton action="left" className="dda-round" aria-label={t('thumbs.left')}>
            <Icon name="left" />
          </ActionButton>
          <ActionButton action="right" className="dda-round" aria-label={t('thumbs.right')}>
            <Icon name="right" />
          </ActionButton>
        </div>
        {isMarked && <Whose seat={seat} />}
        <div>
          <ActionButton action="swing" className="dda-round" aria-label={t('thumbs.swing')}>
            <img src={icons.pillow} alt="" />
          </ActionButton>
          <ActionButton action="jump" className="dda-round" aria-label={t('thumbs.jump')}>
            <Icon name="up" />
            <img src={icons.cloud} alt="" />
          </ActionButton>
        </div>
      </div>
    </SeatContext>
  );
}
