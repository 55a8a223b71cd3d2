import { ContinueButtons } from '../../../shell/saves/ContinueButtons.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Backdrop } from '../../../shell/ui/Backdrop.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import pj from '../art/characters/pj-portrait.svg';
import skyTall from '../art/story/start-tall.svg';
import skyWide from '../art/story/start-wide.svg';
import { KEY_ROOMS, keysAmong } from '../rooms/list.ts';
import type { Progress } from '../rules/state.ts';

interface MenuProps {
  saved: Progress | null;
  onContinue: () => void;
  onNew: () => void;
}

export function Menu({ saved, onContinue, onNew }: MenuProps) {
  return (
    <ScreenLayer label="In Your Dreams" className="dda-dream-start">
      <Backdrop wide={skyWide} tall={skyTall} />
      <Title>In Your Dreams</Title>
      <img src={pj} alt="" />
      <footer className="dda-start-buttons">
        <ContinueButtons
          savedAt={saved ? `${keysAmong(saved.keys)} of ${KEY_ROOMS.length} keys` : undefined}
          newLabel="New dream"
          onContinue={onContinue}
          onNew={onNew}
        />
      </footer>
    </ScreenLayer>
  );
}
