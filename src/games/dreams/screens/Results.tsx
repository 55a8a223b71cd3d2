import { useStore } from 'zustand';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { clockTime } from '../../../shell/ui/clock-time.ts';
import { Confetti } from '../../../shell/ui/Confetti.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Star } from '../../../shell/ui/Stars.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import pj from '../art/characters/pj-portrait.svg';
import { EFFECTS } from '../art/index.ts';
import closedBook from '../art/story/closed-book.svg';
import { STORY } from '../art/story/index.ts';
import sisterAsleep from '../art/story/sister-asleep.svg';
import { ALL_STARS } from '../rooms/list.ts';
import type { DreamRun } from '../run.ts';
import { useDreamsWords } from '../words/index.ts';
import { BookPage } from './BookPage.tsx';
import { LeftToFind } from './LeftToFind.tsx';
import css from './ending.css?inline';

interface ResultsProps {
  run: DreamRun;
  onContinue: () => void;
  onLeave: () => void;
}

export function Results({ run, onContinue, onLeave }: ResultsProps) {
  const t = useDreamsWords();
  const { finalSeconds, stars, isShared, deepStars } = useStore(run.hud);
  const who = isShared ? 'together' : 'alone';
  const words = t(`ending.${who}.words`);
  const news = deepStars.some((needed) => stars >= needed) ? t('ending.deepOpen') : '';
  return (
    <ScreenLayer label={t('ending.label')} className="dda-book dda-ending" interrupts>
      <Title>{t('ending.title')}</Title>
      <BookPage
        picture={STORY.ending}
        alt={t(`ending.${who}.picture`)}
        overlay={isShared ? sisterAsleep : undefined}
      >
        <p>{words}</p>
        <ReadAloud words={[words, t('ending.title'), news].join(' ').trim()} />
        <p className="dda-tally">
          <span>
            <Icon name="clock" label={t('common.time')} /> <span>{clockTime(finalSeconds ?? 0)}</span>
          </span>
          <span>
            <Star isWon /> <span>{t('hud.found.star', { count: stars, all: ALL_STARS })}</span>
          </span>
        </p>
        <Button className="dda-button dda-dream-on" onClick={onContinue}>
          <img src={pj} alt="" />
          <span>{t('ending.dreamOn')}</span>
        </Button>
        <Button isMain onClick={onLeave}>
          <img src={closedBook} alt="" />
          <span>{t('ending.leave')}</span>
        </Button>
      </BookPage>
      <Styles name="dreams-ending">{css}</Styles>
      <LeftToFind run={run} />
      <Confetti pictures={[EFFECTS.spark, EFFECTS.feather]} />
    </ScreenLayer>
  );
}
