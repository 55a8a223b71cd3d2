import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Confetti } from '../../../../shell/ui/Confetti.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Star } from '../../../../shell/ui/Stars.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import { useShellWords } from '../../../../shell/words/index.ts';
import { EFFECTS } from '../../art/index.ts';
import { starsIn } from '../../rules/room/room.ts';
import { trialTime } from '../../screens/trial-time.ts';
import type { TrialResult } from '../../trial-run.ts';
import { useMakerWords } from '../../words/maker.ts';
import type { Made } from '../made.ts';
import { NamePictures } from '../names/NamePictures.tsx';
import { build } from '../plan/build.ts';
import { MakersTime } from '../shelf/RoomBadges.tsx';
import { Winner } from './Winner.tsx';

interface WonScreenProps {
  made: Made;
  result: TrialResult;
  onAgain: () => void;
  onDone: () => void;
}

export function WonScreen({ made: { plan, finish }, result, onAgain, onDone }: WonScreenProps) {
  const t = useMakerWords();
  const shellWords = useShellWords();
  const stars = starsIn(build(plan).room).length;
  const title = t(finish && result.ticks < finish.ticks ? 'maker.won.quickest' : 'maker.won.title');
  return (
    <ScreenLayer label={title} className="dda-centred dda-veil" interrupts>
      <div className="dda-panel dda-won">
        <Title>{title}</Title>
        <ReadAloud words={title} />
        <figure>
          <Winner />
        </figure>
        <p>
          <NamePictures name={plan.name} />
          <strong>
            <Icon name="clock" label={t('maker.won.time')} />{' '}
            <span translate="no">{trialTime(shellWords, result.ticks)}</span>
          </strong>
          {finish && finish.ticks !== result.ticks && <MakersTime finish={finish} />}
          {stars > 0 && (
            <span className="dda-won-stars">
              <Star isWon={result.stars > 0} />{' '}
              <span>{t('maker.outOf', { count: result.stars, total: stars })}</span>
            </span>
          )}
        </p>
        <footer>
          <Button icon="restart" onClick={onAgain}>
            {t('maker.won.again')}
          </Button>
          <Button icon="tick" isMain data-shortcut="back" onClick={onDone}>
            {t('maker.done')}
          </Button>
        </footer>
      </div>
      <Confetti pictures={[EFFECTS.star, EFFECTS.feather, EFFECTS.spark]} />
    </ScreenLayer>
  );
}
