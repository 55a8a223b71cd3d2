import { use } from 'react';
import { meaningOf } from '../../../../../runtime/input/keyboard.ts';
import { useShell } from '../../../../../shell/mount/store.ts';
import { useTakePress } from '../../../../../shell/mount/use-take-press.ts';
import { CoveredContext } from '../../../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../../../shell/ui/Button.tsx';
import { Confetti } from '../../../../../shell/ui/Confetti.tsx';
import { Title } from '../../../../../shell/ui/Title.tsx';
import { EFFECTS } from '../../../art/index.ts';
import type { DreamRun } from '../../../run.ts';
import { Play } from '../../../screens/Play.tsx';
import { useMakerWords } from '../../../words/maker.ts';
import { Winner } from '../../showroom/Winner.tsx';
import crayon from '../art/crayon.svg';
import { orderOf, PAD } from '../input/cursor.ts';

interface TryingProps {
  run: DreamRun;
  title: string;
  isOver: boolean;
  onMake: () => void;
}

/** The room being played. The way back is where Play was, and on the same key, unless the game has that key. */
export function Trying({ run, title, isOver, onMake }: TryingProps) {
  const t = useMakerWords();
  const { seats } = useShell();
  const isCovered = use(CoveredContext);

  useTakePress(!isCovered, (press) => {
    const isPad = 'button' in press;
    const isBound = seats.some(({ bindings }) =>
      isPad ? bindings.pad[press.button] : meaningOf(press, bindings.keys),
    );
    if (isBound || (isPad ? PAD[press.button] : orderOf(press)) !== 'play') return false;
    onMake();
    return true;
  });

  return (
    <>
      <Play run={run} title={title} isOver={false} />
      {isOver && !isCovered && (
        <div className="dda-cheer">
          <Winner />
          <Title>{t('maker.won.title')}</Title>
          <Confetti pictures={[EFFECTS.star, EFFECTS.feather, EFFECTS.spark]} />
        </div>
      )}
      {!isCovered && (
        <Button
          className="dda-round dda-maker-switch dda-to-making"
          aria-label={t('maker.workshop.make')}
          title={t('maker.workshop.make')}
          // Space has to keep its meaning.
          onMouseDown={(event) => event.preventDefault()}
          onClick={onMake}
        >
          <img src={crayon} alt="" />
        </Button>
      )}
    </>
  );
}
