import { useState } from 'react';
import { randomSeed } from '../../../shell/mount/props.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { usePreload } from '../../../shell/play/use-preload.ts';
import { LeaveButton } from '../../../shell/saves/LeaveButton.tsx';
import { useResumable } from '../../../shell/saves/use-resumable.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { FARMER_PORTRAIT } from '../art/farmer/index.ts';
import { PICTURES } from '../art/index.ts';
import { TUNES } from '../audio/index.ts';
import type { FlowerFarmProps } from '../props.ts';
import type { FarmHud } from '../rules/hud.ts';
import { createState } from '../rules/state.ts';
import { weatherOf } from '../rules/waves.ts';
import { loadRun } from '../run.ts';
import { ALBUM, GARDEN_SAVE } from '../save.ts';
import { AlbumScreen } from './AlbumScreen.tsx';
import { Menu } from './Menu.tsx';
import { Play } from './Play.tsx';
import { Results } from './Results.tsx';
import { SeasonEnd } from './SeasonEnd.tsx';
import { Shop } from './Shop.tsx';
import albumCss from './album.css?inline';
import gardenCss from './garden.css?inline';
import hudCss from './hud.css?inline';
import menuCss from './menu.css?inline';
import resultsCss from './results.css?inline';
import shopCss from './shop.css?inline';
import toolbarCss from './toolbar.css?inline';

function screenOf({ phase, isShopping }: FarmHud) {
  if (isShopping) return 'shop';
  return phase === 'growing' ? 'playing' : 'results';
}

function tuneOf({ isShopping, isDusk, wave }: FarmHud) {
  if (isShopping) return TUNES.shop;
  if (isDusk) return TUNES.evening;
  return weatherOf(wave) === 'shower' ? TUNES.rain : TUNES.day;
}

/** Chooses the screen, which follows from the run's phase. Only the album is React's own. */
export function Screens(props: FlowerFarmProps) {
  const shell = useShell();
  const album = useSave(ALBUM, props.storageKey);
  const onFinish = useHostCallback(props.onFinish);
  const { run, saved, problem, question, continueSaved, startNew, end } = useResumable({
    format: GARDEN_SAVE,
    noun: 'garden',
    createState: () => createState(props.seed ?? randomSeed()),
    load: (resumed) => loadRun({ ...resumed, shell, updateAlbum: album.update, onFinish }),
  });
  const [isAlbumOpen, setIsAlbumOpen] = useState(false);
  const screen = useHudValue(run, screenOf) ?? 'menu';
  const phase = useHudValue(run, (hud) => hud.phase);
  const tune = useHudValue(run, tuneOf) ?? TUNES.day;
  usePreload(PICTURES);

  const openAlbum = () => setIsAlbumOpen(true);
  const closeAlbum = () => setIsAlbumOpen(false);

  function goBack() {
    if (isAlbumOpen) closeAlbum();
    else if (screen === 'shop') run?.send({ type: 'toggleShop' });
    else end();
  }

  return (
    <GameScreens
      screen={screen}
      tune={tune}
      onBack={isAlbumOpen || screen === 'shop' || screen === 'results' ? goBack : undefined}
      saveProblem={problem ?? album.problem}
      question={question}
      pausePicture={<img src={FARMER_PORTRAIT} alt="" />}
      pauseMenu={<LeaveButton problem={problem} onLeave={end} />}
      overlays={[
        run && phase === 'judged' && <Results key="results" run={run} onAlbum={openAlbum} />,
        run && phase === 'seasonOver' && <SeasonEnd key="season" run={run} onAlbum={openAlbum} />,
        run && screen === 'shop' && <Shop key="shop" run={run} />,
        isAlbumOpen && <AlbumScreen key="album" album={album.data} onClose={closeAlbum} />,
      ]}
    >
      <Styles name="farm">
        {menuCss + gardenCss + hudCss + toolbarCss + shopCss + resultsCss + albumCss}
      </Styles>
      {run ? (
        <Play run={run} />
      ) : (
        <Menu savedWave={saved?.wave} onContinue={continueSaved} onNew={startNew} onAlbum={openAlbum} />
      )}
    </GameScreens>
  );
}
