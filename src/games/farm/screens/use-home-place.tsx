import { useDeferredValue, useEffect } from 'react';
import { download } from '../../../runtime/download.ts';
import { usePlaces } from '../../../shell/mount/places.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useNeededDownload } from '../../../shell/play/use-needed-download.ts';
import { WaitScreen } from '../../../shell/screens/WaitScreen.tsx';
import { unplantedOf, varietyOf } from '../home/rules/owned.ts';
import { useHome } from '../home/use-home.ts';
import type { Payer } from '../home/use-purse.ts';
import type { Album } from '../save.ts';

const HOME = download(async () => (await import('../home/index.ts')).loadHome());

/** The home garden, which lies over the menu or over a run, and the door that leads there. */
export function useHomePlace(payer: Payer, album: Album, onAlbum: () => void) {
  const { actions } = useShell();
  const { here, goTo } = usePlaces();
  const { data: home, problem } = useHome();
  const isHere = here?.name === 'home';
  // Deferred, so that the wait goes on until home's words are here too.
  const found = useDeferredValue(useNeededDownload(isHere ? HOME : null));
  const { run } = payer;

  useEffect(() => {
    // The browser's Forward can bring her here in the middle of a wave.
    if (isHere && run?.hud.getState().phase === 'growing') actions.pause();
  }, [isHere, run, actions]);

  const leave = () => goTo(null);
  const hasDoor = varietyOf(home) > 0 || Object.values(album.usual).some(Boolean);
  const isTempting = home.surprise.opened === 0 || unplantedOf(home) !== undefined;
  const screen = found ? (
    <found.HomeScreen key="home" pictures={found.pictures} onAlbum={onAlbum} onLeave={leave} {...payer} />
  ) : (
    <WaitScreen key="way" />
  );

  return {
    isHere,
    screen: isHere && screen,
    tune: found?.tune,
    problem,
    leave,
    door: hasDoor ? { open: () => goTo({ name: 'home', code: '' }), isTempting } : null,
  };
}
