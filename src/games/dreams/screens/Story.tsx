import { useState } from 'react';
import starEmpty from '../../../shell/art/star-empty.svg';
import star from '../../../shell/art/star.svg';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import pj from '../art/characters/pj-portrait.svg';
import { STORY } from '../art/story/index.ts';
import { useDreamsWords } from '../words/index.ts';
import { BookPage } from './BookPage.tsx';

const PAGES = ['asleep', 'stolen', 'nightmares', 'settingOut'] as const;

export function Story({ onDone }: { onDone: () => void }) {
  const t = useDreamsWords();
  const [page, setPage] = useState(0);
  const [turned, shown = PAGES[0], next] = [PAGES[page - 1], PAGES[page], PAGES[page + 1]];
  const words = t(`story.pages.${shown}`);

  return (
    <ScreenLayer label={t('story.label')} className="dda-book">
      <BookPage picture={STORY[shown]} turned={turned && STORY[turned]}>
        <p aria-live="polite">{words}</p>
        <ReadAloud words={words} />
        <Button className="dda-button dda-skip" icon="skip" onClick={onDone}>
          {t('story.skip')}
        </Button>
        <span className="dda-page-stars">
          {PAGES.map((each, index) => (
            <img key={each} src={index <= page ? star : starEmpty} alt="" />
          ))}
          <span className="dda-unseen">{t('common.countOfAll', { count: page + 1, all: PAGES.length })}</span>
        </span>
        <Button isMain onClick={next ? () => setPage(page + 1) : onDone}>
          {next ? <img className="dda-next-page" src={STORY[next]} alt="" /> : <img src={pj} alt="" />}
          <span>{t(next ? 'story.next' : 'story.begin')}</span>
          <Icon name={next ? 'right' : 'play'} />
        </Button>
      </BookPage>
    </ScreenLayer>
  );
}
