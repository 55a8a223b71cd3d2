import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { clockTime } from '../../../shell/ui/clock-time.ts';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Star } from '../../../shell/ui/Stars.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { EFFECTS } from '../art/index.ts';
import { STORY } from '../art/story/index.ts';
import sisterAsleep from '../art/story/sister-asleep.svg';
import { ALL_STARS } from '../rooms/list.ts';
import type { DreamRun } from '../run.ts';
import { BookPage } from './BookPage.tsx';
import { LeftToFind } from './LeftToFind.tsx';

interface ResultsProps {
  run: DreamRun;
  onContinue: () => void;
  onLeave: () => void;
}

const ALONE = {
  words: 'Lunafur was only cold. And there’s room for two.',
  alt: 'P.J. asleep under his blanket, with a little wolf cub.',
  overlay: undefined,
};
const TOGETHER = {
  words: 'Lunafur was only cold. And there’s room for three.',
  alt: 'P.J. and his sister asleep, with a little wolf cub.',
  overlay: sisterAsleep,
};

export function Results({ run, onContinue, onLeave }: ResultsProps) {
  const { finalSeconds, stars, isShared, deepStars } = useStore(run.hud);
  const { words, alt, overlay } = isShared ? TOGETHER : ALONE;
  const news = deepStars.some((needed) => stars >= needed) ? 'A deep dream is open!' : '';
  return (
    <ScreenLayer label="The end" className="dda-book dda-ending" interrupts>
      <Title>Sweet dreams!</Title>
      <BookPage picture={STORY.ending} alt={alt} overlay={overlay}>
        <p>{words}</p>
        <ReadAloud words={`${words} Sweet dreams! ${news}`.trim()} />
        <p className="dda-tally">
          <span>
            <Icon name="clock" label="Time:" /> <span>{clockTime(finalSeconds ?? 0)}</span>
          </span>
          <span>
            <Star isWon /> <span>{`${stars} of ${ALL_STARS} stars`}</span>
          </span>
        </p>
        <Button icon="play" onClick={onContinue}>
          Dream on
        </Button>
        <Button icon="tick" isMain onClick={onLeave}>
          The end
        </Button>
      </BookPage>
      <LeftToFind run={run} />
      <Confetti pictures={[EFFECTS.spark, EFFECTS.feather]} />
    </ScreenLayer>
  );
}
