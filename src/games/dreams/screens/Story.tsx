import { useState } from 'react';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { STORY } from '../art/story/index.ts';
import { BookPage } from './BookPage.tsx';

const PAGES = [
  [STORY.asleep, 'Every night, P.J. slept soundly under his magic blanket.'],
  [STORY.stolen, 'Until Lunafur crept in, and stole it away!'],
  [STORY.nightmares, 'Now she is making nightmares with it, behind a door with three locks.'],
  [STORY.settingOut, 'Three keys, three little clouds and one good pillow. Off you go, P.J.!'],
] as const;

export function Story({ onDone }: { onDone: () => void }) {
  const [page, setPage] = useState(0);
  const [picture, words] = PAGES[page] ?? PAGES[0];
  const isLast = page === PAGES.length - 1;

  return (
    <ScreenLayer label="The story" className="dda-book">
      <BookPage picture={picture} turned={PAGES[page - 1]?.[0]}>
        <p aria-live="polite">{words}</p>
        <ReadAloud words={words} />
        <Button icon="skip" onClick={onDone}>
          Skip
        </Button>
        <small>{`${page + 1} / ${PAGES.length}`}</small>
        <Button icon={isLast ? 'play' : 'right'} isMain onClick={isLast ? onDone : () => setPage(page + 1)}>
          {isLast ? 'Dream!' : 'Next'}
        </Button>
      </BookPage>
    </ScreenLayer>
  );
}
