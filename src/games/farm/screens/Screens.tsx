import { useState } from 'react';
import { download } from '../../../runtime/download.ts';
import { randomSeed } from '../../../shell/mount/props.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { usePreload } from '../../../shell/play/use-preload.ts';
import { useWait } from '../../../shell/play/use-wait.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import { LeaveButton } from '../../../shell/saves/LeaveButton.tsx';
import { useResumable } from '../../../shell/saves/use-resumable.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { useSharedUpdate } from '../../../shell/seats/use-shared-update.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useCurrentWords } from '../../../shell/words/use-words.ts';
import farmer from '../art/farmer/portrait.svg';
import { DAY_TUNE } from '../audio/tunes/day.ts';
import { usePortrait } from '../home/finery/use-portrait.ts';
import { HOME } from '../home/save.ts';
import { useHome } from '../home/use-home.ts';
import type { FlowerFarmProps } from '../props.ts';
import type { FarmHud } from '../rules/hud.ts';
import { createGentleState, createState } from '../rules/state.ts';
import { ALBUM, GARDEN_SAVE, GENTLE_BEST, GENTLE_GARDEN_SAVE, SHARED_BESTS } from '../save.ts';
import { FARM_WORDS, useFarmWords } from '../words/index.ts';
import { AlbumScreen } from './AlbumScreen.tsx';
import { HomeDoorContext } from './HomeButton.tsx';
import { Menu } from './Menu.tsx';
import { useHomePlace } from './use-home-place.tsx';
import albumCss from './album.css?inline';
import gardenCss from './garden.css?inline';
import menuCss from './menu.css?inline';

const PLAY = download(() => import('../play.ts'));

/** Each kind of garden has a save of its own, so that playing one never touches the other. */
const GARDENS = {
  ordinary: { format: GARDEN_SAVE, create: createState },
  gentle: { format: GENTLE_GARDEN_SAVE, create: createGentleState },
};

function screenOf({ phase, isShopping }: FarmHud) {
  if (isShopping || phase === 'choosing') return 'shop';
  return phase === 'growing' ? 'playing' : 'results';
}

/** Chooses the screen, which follows from the run's phase. Only the album is React's own. */
export function Screens(props: FlowerFarmProps) {
  const t = useFarmWords();
  const words = useCurrentWords(FARM_WORDS);
  const shell = useShell();
  const album = useSave(ALBUM);
  const gentleBest = useSave(GENTLE_BEST);
  const sharedBests = useSave(SHARED_BESTS);
  const updateAlbums = useSharedUpdate(ALBUM, album.update);
  const updateSharedBests = useSharedUpdate(SHARED_BESTS, sharedBests.update);
  const { read: readHome, update: updateHome } = useHome();
  const updateHomes = useSharedUpdate(HOME, updateHome);
  const mode = shell.isGentle ? 'gentle' : 'ordinary';
  const { format, create } = GARDENS[mode];
  const onFinish = useHostCallback(props.onFinish);
  const play = useDownload(PLAY);
  const [isWaiting, waitFor] = useWait();
  const { run, saved, problem, question, continueSaved, startNew, end } = useResumable({
    format,
    words: {
      keep: t('whichGarden.keep'),
      startNew: t('whichGarden.startNew'),
      which: t('whichGarden.title'),
      canBringBack: t('whichGarden.canBringBack'),
    },
    createState: () => create(props.seed ?? randomSeed()),
    load: (resumed) =>
      waitFor(
        PLAY.load().then(({ loadRun }) =>
          loadRun({
            ...resumed,
            shell,
            words,
            updateAlbum: album.update,
            updateGentleBest: gentleBest.update,
            updateAlbums,
            updateSharedBests,
            readHome,
            updateHomes,
            onFinish,
          }),
        ),
      ),
  });
  const [isAlbumOpen, setIsAlbumOpen] = useState(false);
  const [isPickingWave, setIsPickingWave] = useState(false);
  const screen = useHudValue(run, screenOf) ?? 'menu';
  const phase = useHudValue(run, (hud) => hud.phase);
  const isShopping = useHudValue(run, (hud) => hud.isShopping);
  const tune = useHudValue(run, (hud) => play?.tuneOf(hud)) ?? DAY_TUNE;
  usePreload(play?.PICTURES);

  const portrait = usePortrait(0) ?? farmer;
  const isForTwo = shell.seats.length > 1;
  const openAlbum = () => setIsAlbumOpen(true);
  const closeAlbum = () => setIsAlbumOpen(false);
  const home = useHomePlace({ run, format, mode }, album.data, openAlbum);

  function goBack() {
    if (isAlbumOpen) closeAlbum();
    else if (home.isHere) home.leave();
    else if (isPickingWave) setIsPickingWave(false);
    else if (isShopping) run?.send({ type: 'toggleShop' });
    else end();
  }

  const screens = (
    <GameScreens
      screen={home.isHere ? 'home' : screen}
      tune={home.tune ?? tune}
      onBack={isAlbumOpen || home.isHere || screen === 'shop' || screen === 'results' ? goBack : undefined}
      saveProblem={problem ?? album.problem ?? gentleBest.problem ?? sharedBests.problem ?? home.problem}
      question={question}
      pausePicture={<img src={portrait} alt="" />}
      seatPictures={[farmer, play?.secondFarmer].map(
        (picture, seat) => picture && <img key={seat} src={picture} alt="" />,
      )}
      pauseMenu={<LeaveButton problem={problem} onLeave={end} />}
      overlays={[
        play && run && phase === 'judged' && (
          <play.Results
            key="results"
            run={run}
            onAlbum={openAlbum}
            onPlayAgain={() => setIsPickingWave(true)}
          />
        ),
        play && run && phase === 'seasonOver' && (
          <play.SeasonEnd key="season" run={run} onAlbum={openAlbum} />
        ),
        play && run && phase === 'judged' && isPickingWave && (
          <play.WonWaves key="waves" run={run} onClose={() => setIsPickingWave(false)} />
        ),
        play && run && isShopping && <play.Shop key="shop" run={run} />,
        play && run && phase === 'choosing' && <play.Choice key="choice" run={run} />,
        home.screen,
        isAlbumOpen && <AlbumScreen key="album" album={album.data} onClose={closeAlbum} />,
      ]}
    >
      <Styles name="farm">{menuCss + gardenCss + albumCss}</Styles>
      {home.isHere ? null : play && run ? (
        <play.Play run={run} />
      ) : (
        <Menu
          savedWave={saved?.wave}
          reward={t(`menu.rewards.${mode}`)}
          partner={isForTwo ? play?.secondFarmer : undefined}
          bestTogether={isForTwo ? sharedBests.data[mode].bestWave : 0}
          onContinue={continueSaved}
          onNew={startNew}
          onAlbum={openAlbum}
        />
      )}
      {isWaiting && <WaitSign />}
    </GameScreens>
  );
  return <HomeDoorContext value={home.door}>{screens}</HomeDoorContext>;
}
