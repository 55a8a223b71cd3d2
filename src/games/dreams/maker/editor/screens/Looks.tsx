import { useStore } from 'zustand';
import { Button } from '../../../../../shell/ui/Button.tsx';
import { MASK_ICON } from '../../../art/lunafur/index.ts';
import { HINT_PICTURES, THINGS } from '../../../art/things/index.ts';
import { LOOK_NAMES, TUNE_NAMES, type TuneName } from '../../../rules/room/room.ts';
import { useMakerWords } from '../../../words/maker.ts';
import { chooseLook, chooseTune } from '../../edits/style.ts';
import { WORD_PICTURES } from '../../names/pictures.ts';
import { starterPlan } from '../../plan/starter.ts';
import { RoomPicture } from '../../shelf/RoomPicture.tsx';
import note from '../art/note.svg';
import type { Bench } from '../bench.ts';

/** Something from the place that each tune belongs to. */
const EMBLEMS: Record<TuneName, string> = {
  castles: WORD_PICTURES.castle,
  sea: WORD_PICTURES.ship,
  biscuits: WORD_PICTURES.biscuit,
  toys: THINGS.blockA,
  crystals: MASK_ICON,
  playground: THINGS.ball,
  woods: WORD_PICTURES.forest,
  clocks: HINT_PICTURES.hourglass,
  lullaby: WORD_PICTURES.sleepy,
};

/** The first room, in each look. */
const SAMPLES = LOOK_NAMES.map((look) => chooseLook(starterPlan(['tiny', 'cloud', 'castle']), look));

export function Looks({ bench }: { bench: Bench }) {
  const t = useMakerWords();
  const { look, tune } = useStore(bench.store, (state) => state.history.plan);
  return (
    <>
      <fieldset aria-label={t('maker.drawers.allLooks')}>
        {SAMPLES.map((sample) => (
          <Button
            key={sample.look}
            className="dda-round dda-look"
            aria-label={t(`maker.looks.${sample.look}`)}
            title={t(`maker.looks.${sample.look}`)}
            aria-pressed={sample.look === look}
            isMain={sample.look === look}
            data-repeats
            onClick={() => bench.edit((plan) => chooseLook(plan, sample.look))}
          >
            <span>
              <RoomPicture plan={sample} width={320} />
            </span>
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
            <img src={EMBLEMS[name]} alt="" />
            <img src={note} alt="" />
          </Button>
        ))}
      </fieldset>
    </>
  );
}
