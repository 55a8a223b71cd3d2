import { useEffect, useState } from 'react';
import { download } from '../../../runtime/download.ts';
import { usePlaces } from '../../../shell/mount/places.ts';
import { useFail } from '../../../shell/mount/use-fail.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import type { InYourDreamsProps } from '../props.ts';
import { Screens } from './Screens.tsx';

const MAKER = download(() => import('../maker/index.ts'));

/** Chooses between the story, the Dream Maker and a room that was sent. Only the story is in the first download. */
export function Places(props: InYourDreamsProps) {
  const places = usePlaces();
  const { here, goTo } = places;
  const sent = props.room ?? (here?.name === 'room' ? here.code : null);
  const isInStory = sent === null && here === null;
  const maker = useDownload(isInStory ? null : MAKER);
  const [leftDream, setLeftDream] = useState(false);
  const fail = useFail();
  useEffect(() => {
    if (!isInStory) MAKER.load().catch(fail);
  }, [isInStory, fail]);

  // A dream keeps the function that it began with.
  const openMaker = useHostCallback((from: 'menu' | 'dream') => {
    setLeftDream(from === 'dream');
    goTo({ name: 'maker', code: '' });
  });

  if (isInStory) return <Screens {...props} onMake={openMaker} continues={leftDream} />;
  if (maker) return <maker.Maker {...props} places={places} sent={sent} />;
  return (
    <GameScreens screen="menu" onBack={props.room == null ? () => goTo(null) : undefined}>
      <ScreenLayer label="On its way…" className="dda-centred">
        <WaitSign />
      </ScreenLayer>
    </GameScreens>
  );
}
