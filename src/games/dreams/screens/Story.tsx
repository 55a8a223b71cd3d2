import { useState } from 'react';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { STORY } from '../art/story/index.ts';
import { useDreamsWords } from '../words/index.ts';
import { BookPage } from './BookPage.tsx';

const PAGES = ['asleep', 'stolen', 'nightmares', 'settingOut'] as const;

export function Story({ onDone }: { onDone: () => void }) {
  const t = useDreamsWords();
  const [page, setPage] = useState(0);
  const [shown = PAGES[0], turned] = [PAGES[page], PAGES[page - 1]];
  const words = t(`story.pages.${shown}`);
  const isLast = page === PAGES.length - 1;

  return (
    <ScreenLayer label={t('story.label')} className="dda-book">
      <BookPage picture={STORY[shown]} turned={turned && STORY[turned]}>
        <p aria-live="polite">{words}</p>
        <ReadAloud words={words} />
        <Button icon="skip" onClick={onDone}>
          {t('story.skip')}
        </Button>
        <small>{`${page + 1} / ${PAGES.length}`}</small>
        <Button icon={isLast ? 'play' : 'right'} isMain onClick={isLast ? onDone : () => setPage(page + 1)}>
          {t(isLast ? 'story.begin' : 'story.next')}
        </Button>
      </BookPage>
    </ScreenLayer>
  );
}
