import { useState } from 'react';
import { useShell, useShellState } from '../../../../shell/mount/store.ts';
import { useDownload } from '../../../../shell/play/use-download.ts';
import { useHudValue } from '../../../../shell/play/use-hud-value.ts';
import { useRun } from '../../../../shell/play/use-run.ts';
import { useWait } from '../../../../shell/play/use-wait.ts';
import { WaitSign } from '../../../../shell/play/WaitSign.tsx';
import { GameScreens } from '../../../../shell/screens/GameScreens.tsx';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { useCurrentWords } from '../../../../shell/words/use-words.ts';
import { shapeFor } from '../../../../sim/field.ts';
import { SCENERY } from '../../art/index.ts';
import { TUNES } from '../../audio/tunes/index.ts';
import { useKept } from '../../prizes/context.tsx';
import { useDressingRoom } from '../../prizes/use-dressing-room.tsx';
import type { PlaceProps } from '../../props.ts';
import { BasketStyles } from '../../screens/BasketStyles.tsx';
import { Dozer } from '../../screens/Dozer.tsx';
import { SEAT_PICTURES } from '../../screens/Pair.tsx';
import { BASKET_WORDS } from '../../words/index.ts';
import type { Station } from '../journey.ts';
import { STAGES } from '../lands/index.ts';
import { MapScreen, type Visit } from '../map/MapScreen.tsx';
import { useEnding } from '../map/use-ending.tsx';
import { loadStop, type StopRun } from '../run.ts';
import { StopButtons } from './StopButtons.tsx';
import { StopCard } from './StopCard.tsx';
import { StopPlay } from './StopPlay.tsx';
import { StopResults } from './StopResults.tsx';
import { useJourney } from './use-journey.ts';
import goalCss from './goal.css?inline';
import cardCss from './stop-card.css?inline';
import resultsCss from './stop-results.css?inline';
import stopCss from './stop.css?inline';

interface SeatedRun extends StopRun {
  partnerKey: string | null | undefined;
}

/** Chooses the screen, which follows from the chosen stop and the try at it. */
export function Adventure({ places }: PlaceProps) {
  const shell = useShell();
  const words = useCurrentWords(BASKET_WORDS);
  const seats = useRuleSeats();
  const partnerKey = useShellState(({ seating }) => seating.partner?.storageKey);
  const { stars, problem, win } = useJourney();
  const [station, setStation] = useState<Station | null>(null);
  const [from, setFrom] = useState<Visit | null>(null);
  const { run, start, end } = useRun<SeatedRun>();
  const isOver = useHudValue(run, (hud) => hud.isOver);
  const { keepsakes } = useKept();
  const { choices } = keepsakes.data;
  const [room, openRoom] = useDressingRoom();
  const [party, openParty] = useEnding(stars, !station);
  const [isWaiting, waitFor] = useWait();
  // Nobody joins or leaves in the middle. Stars are saved as they are won, so none is lost.
  if (run && (run.station !== station || run.plan.seats !== seats || run.partnerKey !== partnerKey)) end();

  useDownload(station && STAGES[station.land]);
  useDownload(station && SCENERY[station.land]);
  const tune = useDownload(TUNES[station?.land ?? 'menu']);

  function begin() {
    if (!station) return;
    const shape = shapeFor(shell.store.getState().size);
    const load = () =>
      loadStop({ station, shape, seats, shell, words, choices, onStars: (won) => win(station, won) });
    start(async () => ({ ...(await waitFor(load())), partnerKey }));
  }

  function showMap() {
    setFrom(station && { station, isWon: Boolean(run?.hud.getState().stars) });
    setStation(null);
  }

  const leave = () => places.goTo(null);
  const runScreen = isOver ? 'results' : 'playing';
  const stopScreen = run ? runScreen : 'instructions';
  const ways = { onAgain: begin, onMap: showMap };

  return (
    <GameScreens
      screen={station ? stopScreen : 'map'}
      tune={party?.tune ?? run?.tune ?? tune}
      aside={party ?? room}
      countsIn
      pausePicture={station && <Dozer land={station.land} />}
      pauseMenu={<StopButtons {...ways} />}
      saveProblem={problem ?? keepsakes.problem}
      seatPictures={SEAT_PICTURES}
      onBack={run && !isOver ? undefined : station ? showMap : leave}
      overlays={[
        station && !run && (
          <StopCard
            key="card"
            station={station}
            stars={stars[station.id] ?? 0}
            onStart={begin}
            onBack={showMap}
          />
        ),
        run && isOver && <StopResults key="results" run={run} {...ways} />,
      ]}
    >
      <BasketStyles />
      <Styles name="basket-adventure">{goalCss + stopCss + cardCss + resultsCss}</Styles>
      {run ? (
        <StopPlay run={run} />
      ) : (
        <MapScreen
          stars={stars}
          from={from}
          onChoose={setStation}
          onDress={openRoom}
          onParty={openParty}
          onBack={leave}
        />
      )}
      {isWaiting && <WaitSign />}
    </GameScreens>
  );
}
