import { createContext, use } from 'react';
import { Button } from '../../../shell/ui/Button.tsx';
import cottage from '../art/icons/cottage.svg';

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
  const door = use(HomeDoorContext);
  return (
    door && (
      <Button data-home data-tempting={door.isTempting || undefined} onClick={door.open}>
        <img src={cottage} alt="" />
        My home
      </Button>
    )
  );
}
