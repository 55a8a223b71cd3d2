import { useStore } from 'zustand';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { seatName } from '../../../shell/seats/marks.ts';
import { SeatMark } from '../../../shell/seats/SeatMark.tsx';
import { SeatContext } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
import { useShellWords } from '../../../shell/words/index.ts';
import { nth } from '../../../sim/lists.ts';
import firstFace from '../art/farmer/face.svg';
import { ICONS } from '../art/icons/index.ts';
import secondFace from '../art/second-farmer/face.svg';
import { FARMER_RULES } from '../rules/modes.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { EachSeat } from './EachSeat.tsx';
import { Flower } from './Flower.tsx';
import { useGardenRules } from './goals.ts';
import { chosenBy, useSeatNumber } from './seats.ts';
import { DigButton, ShopButton } from './ToolButtons.tsx';

const FACES = [firstFace, secondFace] as const;

/** The toolbar for two: each has her own corner, and what they share lies between. */
export function SharedToolbar({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const { toldIn, newThings } = useGardenRules(run);
  const seeds = useStore(run.hud, (hud) => hud.seeds);
  return (
    <div className="dda-toolbar dda-toolbar-for-two">
      <EachSeat>
        <Corner run={run} />
      </EachSeat>
      {toldIn === 'numbers' && (
        <p className="dda-plate dda-seeds" data-hud="seeds" data-value={seeds}>
          <img src={ICONS.seeds} alt={t('toolbar.seeds')} />
          <b key={seeds}>{seeds}</b>
        </p>
      )}
      {/* The first seat's, whoever presses it: a garden with a shop has an ordinary farmer there. */}
      {newThings === 'shop' && (
        <SeatContext value={0}>
          <span>
            <ShopButton run={run} />
          </span>
        </SeatContext>
      )}
    </div>
  );
}

function Corner({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const shellWords = useShellWords();
  const seat = useSeatNumber();
  const chosen = useStore(run.hud, (hud) => chosenBy(hud, seat));
  const hasChoice = useStore(run.hud, (hud) => hud.kinds.length > 1);
  const { mayDig } = useStore(run.hud, (hud) => FARMER_RULES[hud.farmerModes[seat] ?? hud.gardenMode]);
  return (
    <div className="dda-farm-corner" data-seat={seat + 1}>
      <span className="dda-farm-face">
        <img src={nth(FACES, seat)} alt="" />
        <SeatMark seat={seat} />
      </span>
      <ActionButton
        action="nextKind"
        className="dda-round"
        aria-label={t('toolbar.kindOfPlayer', {
          player: seatName(shellWords, seat),
          flower: t(`kinds.${chosen}.name`),
        })}
      >
        <Flower key={chosen} kind={chosen} isHead />
        {hasChoice && <Prompt action="nextKind" touch={<Icon name="right" />} />}
      </ActionButton>
      {/* It has a parent of its own, so that a finger cannot slide onto it. */}
      {mayDig && (
        <span>
          <DigButton run={run} />
        </span>
      )}
    </div>
  );
}
