import { useStore } from 'zustand';
import { Hearts, Tally } from '../../../shell/ui/Tally.tsx';
import { times } from '../../../sim/lists.ts';
import { TERROR_ICON } from '../art/characters/index.ts';
import { sheepAt } from '../art/characters/sheep.ts';
import { FIND_PICTURES, MISSING_PICTURES } from '../art/finds/index.ts';
import { MASK_CRACKED_ICON, MASK_ICON } from '../art/lunafur/index.ts';
import { KEY_EMPTY_ICON, KEY_ICON } from '../art/things/index.ts';
import { CRACKS_TO_WIN } from '../rules/boss/boss.ts';
import { CLOUDS, HEARTS } from '../rules/tuning.ts';
import type { DreamRun } from '../run.ts';
import { useDreamsWords } from '../words/index.ts';
import { Clock } from './Clock.tsx';
import { Whose } from './Whose.tsx';

/** A phone has room for no more. */
const MOST_IN_A_ROW = 3;

export function Hud({ run }: { run: DreamRun }) {
  const t = useDreamsWords();
  const {
    hearts,
    clouds,
    keys,
    allKeys,
    starsHere,
    allStarsHere,
    moonsHere: [moons, allMoons],
    feathersHere: [feathers, allFeathers],
    isLair,
    nightmares,
    cracks,
  } = useStore(run.hud);

  return (
    <div className="dda-dream-hud" data-crowded={nightmares > 0 || undefined}>
      {clouds.map((count, seat) => (
        <SeatHud
          key={seat}
          seat={seat}
          hearts={hearts[seat] ?? null}
          clouds={count}
          isPaired={clouds.length > 1}
        />
      ))}
      {run.clock && <Clock clock={run.clock} />}
      {allKeys > 0 && (
        <p className="dda-plate" data-hud="keys" data-value={keys}>
          <Tally name={t('hud.keys')} count={keys} of={allKeys} full={KEY_ICON} empty={KEY_EMPTY_ICON} />
        </p>
      )}
      {isLair && (
        <p className="dda-plate">
          <Tally
            name={t('hud.cracks')}
            count={cracks}
            of={CRACKS_TO_WIN}
            full={MASK_CRACKED_ICON}
            empty={MASK_ICON}
          />
        </p>
      )}
      {!isLair && allStarsHere > 0 && <RoomPrizes kind="star" count={starsHere} of={allStarsHere} />}
      {allMoons > 0 && <RoomPrizes kind="moon" count={moons} of={allMoons} />}
      {feathers > 0 && <RoomPrizes kind="feather" count={feathers} of={allFeathers} />}
      {nightmares > 0 && (
        <p className="dda-plate">
          <img src={TERROR_ICON} alt={t('hud.nightmares')} />
          <b key={nightmares}>{nightmares}</b>
        </p>
      )}
    </div>
  );
}

interface SeatHudProps {
  seat: number;
  hearts: number | null;
  clouds: number;
  isPaired: boolean;
}

function SeatHud({ seat, hearts, clouds, isPaired }: SeatHudProps) {
  const t = useDreamsWords();
  const { icons } = sheepAt(seat);
  return (
    <div data-seat={seat + 1} data-paired={isPaired || undefined}>
      {isPaired && <Whose seat={seat} />}
      {hearts !== null && (
        <p className="dda-plate" data-hud="hearts" data-value={hearts}>
          <Hearts name={t('hud.hearts')} count={hearts} of={HEARTS} />
        </p>
      )}
      <p className="dda-plate" data-hud="clouds" data-value={clouds}>
        <Tally
          name={t('hud.clouds')}
          count={clouds}
          of={CLOUDS}
          full={icons.cloud}
          empty={icons.cloudSpent}
        />
      </p>
    </div>
  );
}

interface RoomPrizesProps {
  kind: 'star' | 'moon' | 'feather';
  count: number;
  of: number;
}

function RoomPrizes({ kind, count, of }: RoomPrizesProps) {
  const t = useDreamsWords();
  const pictureAt = (index: number) => (index < count ? FIND_PICTURES : MISSING_PICTURES)[kind];
  return (
    <p className="dda-plate" data-hud={`${kind}s`} data-value={count}>
      {of <= MOST_IN_A_ROW && kind !== 'feather' ? (
        times(of, (index) => (
          <img key={index} src={pictureAt(index)} data-won={index < count || undefined} alt="" />
        ))
      ) : (
        <>
          <img key={count} src={FIND_PICTURES[kind]} data-won={count > 0 || undefined} alt="" />
          <b aria-hidden data-whole={count === of || undefined}>{`${count}/${of}`}</b>
        </>
      )}
      <span className="dda-unseen">{t(`hud.found.${kind}`, { count, all: of })}</span>
    </p>
  );
}
