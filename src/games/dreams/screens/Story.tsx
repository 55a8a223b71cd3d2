import { useState } from 'react';
import { Backdrop } from '../../../shell/Backdrop.tsx';
import { Button } from '../../../shell/Button.tsx';
import { Screen } from '../../../shell/Screen.tsx';
import { NIGHT_SKY, STORY } from '../art/story/index.ts';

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
    <Screen label="The story" className="dda-centred">
      <Backdrop {...NIGHT_SKY} />
      <div className="dda-panel dda-picture-page">
        <img key={picture} src={picture} alt="" />
        <p aria-live="polite">{words}</p>
        <footer>
          <Button onClick={onDone}>Skip</Button>
          <span className="dda-page-number">
            {page + 1} / {PAGES.length}
          </span>
          <Button icon={isLast ? 'play' : 'right'} isMain onClick={isLast ? onDone : () => setPage(page + 1)}>
            {isLast ? 'Dream!' : 'Next'}
          </Button>
        </footer>
      </div>
    </Screen>
  );
}
