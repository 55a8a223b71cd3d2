import { createContext, use } from 'react';
import { Button } from '../../../shell/ui/Button.tsx';
import cottage from '../art/icons/cottage.svg';
import { useFarmWords } from '../words/index.ts';
import { NewBadge } from './NewBadge.tsx';

interface HomeDoor {
  /** A run that is between waves waits for her as it is. */
  open: () => void;
  /** Something new is waiting there. */
  isTempting: boolean;
}

/** Null until she has anything at home, or any bloom in the album. */
export const HomeDoorContext = createContext<HomeDoor | null>(null);

/** The way to her home garden, from the menu and from between waves. */
export function HomeButton() {
  const t = useFarmWords();
  const door = use(HomeDoorContext);
  return (
    door && (
      <Button data-home onClick={door.open}>
        <img src={cottage} alt="" />
        <span>{t('card.places.home.title')}</span>
        {door.isTempting && <NewBadge />}
      </Button>
    )
  );
}
