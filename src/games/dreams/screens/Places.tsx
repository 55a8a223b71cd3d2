import { useDeferredValue, useState } from 'react';
import { download } from '../../../runtime/download.ts';
import { usePlaces } from '../../../shell/mount/places.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useNeededDownload } from '../../../shell/play/use-needed-download.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { WaitScreen } from '../../../shell/screens/WaitScreen.tsx';
import type { InYourDreamsProps } from '../props.ts';
import { Screens } from './Screens.tsx';

const MAKER = download(() => import('../maker/index.ts'));

/** Chooses between the story, the Dream Maker and a room that was sent. Only the story is in the first download. */
export function Places(props: InYourDreamsProps) {
  const places = usePlaces();
  const { here, goTo } = places;
  const sent = props.room ?? (here?.name === 'room' ? here.code : null);
  const isInStory = sent === null && here === null;
  // Deferred, so that the wait goes on until the maker's words have arrived too.
  const maker = useDeferredValue(useNeededDownload(isInStory ? null : MAKER));
  const [leftDream, setLeftDream] = useState(false);

  // A dream keeps the function that it began with.
  const openMaker = useHostCallback((from: 'menu' | 'dream') => {
    setLeftDream(from === 'dream');
    goTo({ name: 'maker', code: '' });
  });

  if (isInStory) return <Screens {...props} onMake={openMaker} continues={leftDream} />;
  if (maker) return <maker.Maker {...props} places={places} sent={sent} />;
  return (
    <GameScreens screen="menu" onBack={props.room == null ? () => goTo(null) : undefined}>
      <WaitScreen />
    </GameScreens>
  );
}
