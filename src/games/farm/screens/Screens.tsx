import { useState } from 'react';
import { Button } from '../../../shell/Button.tsx';
import { ConfirmScreen } from '../../../shell/ConfirmScreen.tsx';
import { GameFrame } from '../../../shell/GameFrame.tsx';
import { randomSeed } from '../../../shell/props.ts';
import { useShell } from '../../../shell/store.ts';
import { Styles } from '../../../shell/Styles.tsx';
import { useResumable } from '../../../shell/use-resumable.tsx';
import { useHostCallback, useHudValue, usePreload } from '../../../shell/use-run.ts';
import { useSave } from '../../../shell/use-save.ts';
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

/** Chooses the screen, which follows from the run's phase. Only the album and one question are React's own. */
export function Screens(props: FlowerFarmProps) {
  const shell = useShell();
  const album = useSave(ALBUM, props.storageKey);
  const onFinish = useHostCallback(props.onFinish);
  const { run, begin, carryOn, end, saved, problem, question } = useResumable(GARDEN_SAVE, (resumed) =>
    loadRun({ ...resumed, shell, updateAlbum: album.update, onFinish }),
  );
  const [aside, setAside] = useState<'album' | 'confirm' | null>(null);
  const screen = useHudValue(run, screenOf) ?? 'menu';
  const phase = useHudValue(run, (hud) => hud.phase);
  const tune = useHudValue(run, tuneOf) ?? TUNES.day;
  if (run && aside === 'confirm') setAside(null);
  usePreload(PICTURES);

  const startNew = () => begin(createState(props.seed ?? randomSeed()));
  const openAlbum = () => setAside('album');
  const closeAside = () => setAside(null);

  function goBack() {
    if (aside) closeAside();
    else if (screen === 'shop') run?.send({ type: 'toggleShop' });
    else end();
  }

  return (
    <GameFrame
      screen={screen}
      tune={tune}
      onBack={aside || screen === 'shop' || screen === 'results' ? goBack : undefined}
      saveProblem={problem ?? album.problem}
      question={question}
      pausePicture={<img src={FARMER_PORTRAIT} alt="" />}
      pauseMenu={
        <Button icon="cards" onClick={end}>
          Save and leave
        </Button>
      }
      overlays={[
        run && phase === 'judged' && <Results key="results" run={run} onAlbum={openAlbum} />,
        run && phase === 'seasonOver' && <SeasonEnd key="season" run={run} onAlbum={openAlbum} />,
        run && screen === 'shop' && <Shop key="shop" run={run} />,
        aside === 'album' && <AlbumScreen key="album" album={album.data} onClose={closeAside} />,
        aside === 'confirm' && (
          <ConfirmScreen
            key="confirm"
            title="Start again?"
            message="A new garden starts at wave 1 with only daisies. Your album stays."
            keepLabel="Keep my garden"
            confirmLabel="Start a new garden"
            onKeep={closeAside}
            onConfirm={startNew}
          />
        ),
      ]}
    >
      <Styles name="farm">
        {menuCss + gardenCss + hudCss + toolbarCss + shopCss + resultsCss + albumCss}
      </Styles>
      {run ? (
        <Play run={run} isGardening={screen === 'playing'} />
      ) : (
        <Menu
          savedWave={saved?.wave}
          onContinue={carryOn}
          onNew={saved ? () => setAside('confirm') : startNew}
          onAlbum={openAlbum}
        />
      )}
    </GameFrame>
  );
}
