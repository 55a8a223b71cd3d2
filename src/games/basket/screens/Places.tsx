import { useEffect, useState, type ComponentType } from 'react';
import { download, type Download } from '../../../runtime/download.ts';
import { usePlaces } from '../../../shell/mount/places.ts';
import { useNeededDownload } from '../../../shell/play/use-needed-download.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { WaitScreen } from '../../../shell/screens/WaitScreen.tsx';
import type { BasketAdventuresProps, PlaceProps } from '../props.ts';
import { Screens } from './Screens.tsx';

const PLACES: Partial<Record<string, Download<{ Place: ComponentType<PlaceProps> }>>> = {
  adventure: download(() => import('../adventure/index.ts')),
  daily: download(() => import('../daily/index.ts')),
  challenge: download(() => import('../challenge/index.ts')),
};

/** Chooses between the classic game and the places beside it, none of which is in the first download. */
export function Places(props: BasketAdventuresProps) {
  const places = usePlaces();
  // A host that chooses a land is obeyed wherever the player is.
  const isOverruled = Boolean(props.theme && places.here);
  useEffect(() => {
    if (isOverruled) places.goTo(null);
  }, [isOverruled, places]);
  const wanted = PLACES[places.here?.name ?? ''] ?? null;
  // The way back from a place leads to the menu, whichever land the game opened on.
  const [hasLeftMenu, setHasLeftMenu] = useState(false);
  if (wanted && !hasLeftMenu) setHasLeftMenu(true);
  const found = useNeededDownload(wanted);

  if (!wanted) return <Screens {...props} {...(hasLeftMenu && { defaultTheme: null })} places={places} />;
  if (found) return <found.Place {...props} places={places} />;
  return (
    <GameScreens screen="menu" onBack={() => places.goTo(null)}>
      <WaitScreen />
    </GameScreens>
  );
}
