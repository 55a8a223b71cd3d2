import { ContinueButtons } from '../../../shell/saves/ContinueButtons.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Backdrop } from '../../../shell/ui/Backdrop.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { PJ_PORTRAIT } from '../art/characters/index.ts';
import { NIGHT_SKY } from '../art/story/index.ts';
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
      <Backdrop {...NIGHT_SKY} />
      <Title>In Your Dreams</Title>
      <img src={PJ_PORTRAIT} alt="" />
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
