import { useStore } from 'zustand';
import { useDownload } from '../../../../../shell/play/use-download.ts';
import { Button } from '../../../../../shell/ui/Button.tsx';
import { sheepAt } from '../../../art/characters/sheep.ts';
import { LOOKS } from '../../../art/looks/index.ts';
import { THINGS } from '../../../art/things/index.ts';
import { LOOK_NAMES, TUNE_NAMES, type Look, type TuneName } from '../../../rules/room/room.ts';
import { GROUNDS } from '../../../view/ground/grounds.ts';
import { chooseLook, chooseTune } from '../../edits/style.ts';
import note from '../art/note.svg';
import type { Bench } from '../bench.ts';

/** A look, and its tune, are known by the door that leads to them in the game. */
const PLACES: Record<TuneName, { look: string; tune: string; picture: string }> = {
  castles: { look: 'Cloud castles', tune: 'The castles’ tune', picture: THINGS.doorCastles },
  sea: { look: 'Pillow sea', tune: 'The sea’s tune', picture: THINGS.doorSea },
  biscuits: { look: 'Biscuit tower', tune: 'The biscuits’ tune', picture: THINGS.doorBiscuits },
  toys: { look: 'Toy cupboard', tune: 'The toys’ tune', picture: THINGS.doorToys },
  crystals: { look: 'Crystal lair', tune: 'The lair’s tune', picture: THINGS.doorCrystals },
  playground: { look: 'Funfair', tune: 'The funfair’s tune', picture: THINGS.doorPlayground },
  woods: { look: 'Lantern wood', tune: 'The wood’s tune', picture: THINGS.doorWoods },
  clocks: { look: 'Bedtime clock', tune: 'The clock’s tune', picture: THINGS.doorClocks },
  lullaby: { look: '', tune: 'The lullaby', picture: sheepAt(0).icons.face },
};

export function Looks({ bench }: { bench: Bench }) {
  const { look, tune } = useStore(bench.store, (state) => state.history.plan);
  return (
    <>
      <fieldset aria-label="Looks">
        {LOOK_NAMES.map((name) => (
          <Button
            key={name}
            className="dda-round dda-look"
            aria-label={PLACES[name].look}
            title={PLACES[name].look}
            aria-pressed={name === look}
            isMain={name === look}
            data-repeats
            onClick={() => bench.edit((plan) => chooseLook(plan, name))}
          >
            <LookPicture look={name} />
          </Button>
        ))}
      </fieldset>
      <fieldset aria-label="Tunes">
        {TUNE_NAMES.map((name) => (
          <Button
            key={name}
            className="dda-round dda-tune"
            aria-label={PLACES[name].tune}
            title={PLACES[name].tune}
            aria-pressed={name === tune}
            data-repeats
            onClick={() => bench.edit((plan) => chooseTune(plan, name))}
          >
            <img src={PLACES[name].picture} alt="" />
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
      <img src={PLACES[look].picture} alt="" />
    </span>
  );
}
