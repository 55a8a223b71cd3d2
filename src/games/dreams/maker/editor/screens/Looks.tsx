import { useStore } from 'zustand';
import { useDownload } from '../../../../../shell/play/use-download.ts';
import { Button } from '../../../../../shell/ui/Button.tsx';
import { sheepAt } from '../../../art/characters/sheep.ts';
import { LOOKS } from '../../../art/looks/index.ts';
import { THINGS } from '../../../art/things/index.ts';
import { LOOK_NAMES, TUNE_NAMES, type Look, type TuneName } from '../../../rules/room/room.ts';
import { GROUNDS } from '../../../view/ground/grounds.ts';
import { useMakerWords } from '../../../words/maker.ts';
import { chooseLook, chooseTune } from '../../edits/style.ts';
import note from '../art/note.svg';
import type { Bench } from '../bench.ts';

/** A look, and its tune, are known by the door that leads to them in the game. */
const PICTURES: Record<TuneName, string> = {
  castles: THINGS.doorCastles,
  sea: THINGS.doorSea,
  biscuits: THINGS.doorBiscuits,
  toys: THINGS.doorToys,
  crystals: THINGS.doorCrystals,
  playground: THINGS.doorPlayground,
  woods: THINGS.doorWoods,
  clocks: THINGS.doorClocks,
  lullaby: sheepAt(0).icons.face,
};

export function Looks({ bench }: { bench: Bench }) {
  const t = useMakerWords();
  const { look, tune } = useStore(bench.store, (state) => state.history.plan);
  return (
    <>
      <fieldset aria-label={t('maker.drawers.allLooks')}>
        {LOOK_NAMES.map((name) => (
          <Button
            key={name}
            className="dda-round dda-look"
            aria-label={t(`maker.looks.${name}`)}
            title={t(`maker.looks.${name}`)}
            aria-pressed={name === look}
            isMain={name === look}
            data-repeats
            onClick={() => bench.edit((plan) => chooseLook(plan, name))}
          >
            <LookPicture look={name} />
          </Button>
        ))}
      </fieldset>
      <fieldset aria-label={t('maker.drawers.allTunes')}>
        {TUNE_NAMES.map((name) => (
          <Button
            key={name}
            className="dda-round dda-tune"
            aria-label={t(`maker.tunes.${name}`)}
            title={t(`maker.tunes.${name}`)}
            aria-pressed={name === tune}
            data-repeats
            onClick={() => bench.edit((plan) => chooseTune(plan, name))}
          >
            <img src={PICTURES[name]} alt="" />
            <img src={note} alt="" />
          </Button>
        ))}
      </fieldset>
    </>
  );
}

function LookPicture({ look }: { look: Look }) {
  const sky = useDownload(LOOKS[look])?.backdrop.sky ?? [GROUNDS[look].depths, GROUNDS[look].depths];
  const { trim, edging, depths } = GROUNDS[look];
  const ground = `linear-gradient(transparent 74%, #33224a 0 77%, ${trim.base} 0 87%, #33224a 0 89%, ${edging?.base ?? depths} 0)`;
  return (
    <span style={{ background: `${ground}, linear-gradient(${sky.join()})` }}>
      <img src={PICTURES[look]} alt="" />
    </span>
  );
}
