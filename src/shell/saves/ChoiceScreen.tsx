import type { ReactNode } from 'react';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { ReadAloud } from '../ui/ReadAloud.tsx';
import { Title } from '../ui/Title.tsx';
import { useShellWords } from '../words/index.ts';

export interface Choice {
  picture: ReactNode;
  icon: IconName;
  label: string;
  onChoose: () => void;
}

interface ChoiceScreenProps {
  title: string;
  message: string;
  /** The one that changes nothing, which Space and Esc choose. */
  stay: Choice;
  change: Choice;
  interrupts?: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

/** Two runs side by side as pictures. Nothing takes the place of a run without going through here. */
export function ChoiceScreen({ title, message, stay, change, interrupts, children }: ChoiceScreenProps) {
  const t = useShellWords();
  return (
    <ScreenLayer label={title} className="dda-centred dda-veil" interrupts={interrupts}>
      <div className="dda-panel dda-choice">
        <Title>{title}</Title>
        <ReadAloud
          words={t('saves.eitherAloud', { question: title, first: stay.label, second: change.label })}
        />
        <Card {...stay} isMain />
        <Card {...change} isMain={false} />
        <footer>
          <p>{message}</p>
          {children}
        </footer>
      </div>
    </ScreenLayer>
  );
}

function Card({ picture, icon, label, onChoose, isMain }: Choice & { isMain: boolean }) {
  return (
    <Button
      className="dda-card"
      isMain={isMain}
      data-shortcut={isMain ? 'back' : undefined}
      onClick={onChoose}
    >
      <strong>
        <Icon name={icon} /> <span>{label}</span>
      </strong>
      {picture}
    </Button>
  );
}
