import { ContinueButtons } from '../../../shell/saves/ContinueButtons.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Backdrop } from '../../../shell/ui/Backdrop.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Creature } from '../../../shell/ui/Creature.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import pj from '../art/characters/pj-portrait.svg';
import gaze from '../art/story/gaze.svg';
import skyTall from '../art/story/start-tall.svg';
import skyWide from '../art/story/start-wide.svg';
import crayons from '../art/things/crayons.svg';
import { ANSWERS } from '../audio/answers.ts';
import { KEY_ROOMS, keysAmong } from '../rooms/list.ts';
import type { Progress } from '../rules/state.ts';
import { WardrobeButton } from '../wardrobe/WardrobeButton.tsx';
import { useDreamsWords } from '../words/index.ts';

interface MenuProps {
  saved: Progress | null;
  onContinue: () => void;
  onNew: () => void;
  onMake: () => void;
}

const BLEAT = { ...ANSWERS.bleat, move: 'hop' } as const;
/** Her mask lies exactly over the one in the picture, which the lobby's poster needs. It only ever grows. */
const LUNAFUR = { picture: gaze, answer: ANSWERS.growl };
const LIFE = {
  wide: { width: 1280, height: 720, creatures: [{ ...LUNAFUR, x: 840, y: 318.6, height: 142.8 }] },
  tall: { width: 480, height: 1040, creatures: [{ ...LUNAFUR, x: 240, y: 406.7, height: 138.6 }] },
};

export function Menu({ saved, onContinue, onNew, onMake }: MenuProps) {
  const t = useDreamsWords();
  return (
    <ScreenLayer label={t('card.title')} className="dda-dream-start">
      <Backdrop wide={skyWide} tall={skyTall} life={LIFE} />
      <Title>{t('card.title')}</Title>
      <Creature picture={pj} answer={BLEAT} />
      <footer className="dda-start-buttons">
        <ContinueButtons
          savedAt={
            saved ? t('menu.keys', { count: keysAmong(saved.keys), all: KEY_ROOMS.length }) : undefined
          }
          newLabel={t('menu.newDream')}
          onContinue={onContinue}
          onNew={onNew}
        />
        <Button className="dda-button dda-make" onClick={onMake}>
          <img src={crayons} alt="" />
          <span>{t('menu.make')}</span>
        </Button>
        <WardrobeButton />
      </footer>
    </ScreenLayer>
  );
}
