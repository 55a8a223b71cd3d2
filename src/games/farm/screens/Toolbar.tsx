import { useStore } from 'zustand';
import hand from '../../../shell/art/hand.svg';
import { useShellState } from '../../../shell/mount/store.ts';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
import { times } from '../../../sim/lists.ts';
import { ICONS } from '../art/icons/index.ts';
import { FARMER_RULES } from '../rules/modes.ts';
import type { FarmRun } from '../run.ts';
import { KIND_WORDS } from '../words.ts';
import { Flower } from './Flower.tsx';
import { useGardenRules } from './goals.ts';
import { lessonFor } from './lesson.ts';
import { canAffordKind } from './wares.ts';

/** This many kinds fit in a row on the smallest screen. */
const ROOMY_KINDS = 5;

/** It holds only what this farmer can use in this garden. */
export function Toolbar({ run }: { run: FarmRun }) {
  const { toldIn, newThings } = useGardenRules(run);
  const { mayDig } = useStore(run.hud, (hud) => FARMER_RULES[hud.farmerMode]);
  const hasChoice = useStore(run.hud, (hud) => hud.kinds.length > 1 && hud.seeds > 0);

  return (
    <div className="dda-toolbar">
      {toldIn === 'numbers' && <Seeds run={run} />}
      {(mayDig || hasChoice) && <Tray run={run} />}
      {/* Each has a parent of its own, so that a finger cannot slide from one onto the other. */}
      {mayDig && (
        <span>
          <DigButton run={run} />
        </span>
      )}
      {newThings === 'shop' && (
        <span>
          <ShopButton run={run} />
        </span>
      )}
    </div>
  );
}

function Seeds({ run }: { run: FarmRun }) {
  const seeds = useStore(run.hud, (hud) => hud.seeds);
  const chosen = useStore(run.hud, (hud) => hud.chosen);
  return (
    <p className="dda-plate dda-seeds" data-hud="seeds" data-value={seeds}>
      <img src={ICONS.seeds} alt="Seeds:" />
      <b key={seeds}>{seeds}</b>
      <span>{KIND_WORDS[chosen].name}</span>
    </p>
  );
}

function Tray({ run }: { run: FarmRun }) {
  const device = useShellState((state) => state.device);
  const kindCount = useStore(run.hud, (hud) => hud.kinds.length);
  return (
    <div className="dda-tray" data-crowded={kindCount > ROOMY_KINDS || undefined}>
      {times(kindCount, (index) => (
        <KindButton key={index} run={run} index={index} />
      ))}
      <ActionButton action="nextKind" className="dda-round" aria-label="Next kind">
        <Icon name="right" />
      </ActionButton>
      {device === 'gamepad' && kindCount > 1 && <Prompt action="nextKind" />}
    </div>
  );
}

/** It wears the flower that it would dig up, which is the one in the farmer's plot. */
function DigButton({ run }: { run: FarmRun }) {
  const isPointing = useShellState(({ device }) => device === 'touch' || device === 'mouse');
  const kind = useStore(run.hud, (hud) => hud.planted[hud.farmerPlot]);
  const isTaught = useStore(run.hud, (hud) => lessonFor(hud)?.topic === 'dig');
  return (
    <ActionButton
      action="dig"
      className="dda-button"
      aria-label="Dig (hold)"
      data-taught={isTaught || undefined}
    >
      <img src={ICONS.trowel} alt="" />
      {kind && <Flower kind={kind} isHead />}
      <span>
        Dig{' '}
        {isPointing ? (
          !isTaught && <img className="dda-hold" src={ICONS.hold} alt="" />
        ) : (
          <Prompt action="dig" />
        )}
        {isTaught && <small>Hold to make room!</small>}
      </span>
      {isTaught && <img className="dda-lesson-hand" src={hand} alt="" />}
    </ActionButton>
  );
}

function ShopButton({ run }: { run: FarmRun }) {
  const isTempting = useStore(run.hud, canAffordKind);
  const isTaught = useStore(run.hud, (hud) => lessonFor(hud)?.topic === 'shop');
  return (
    <ActionButton
      action="shop"
      className="dda-button"
      aria-label="Shop"
      data-tempting={isTempting || undefined}
      data-taught={isTaught || undefined}
    >
      <img src={ICONS.shop} alt="" />
      <span>
        Shop <Prompt action="shop" />
        {isTaught && <small>Buy a new flower!</small>}
      </span>
      {isTaught && <img className="dda-lesson-hand" src={hand} alt="" />}
    </ActionButton>
  );
}

function KindButton({ run, index }: { run: FarmRun; index: number }) {
  const hasKeys = useShellState(({ device }) => device === 'keyboard' || device === 'mouse');
  const kind = useStore(run.hud, (hud) => hud.kinds[index] ?? hud.chosen);
  const isChosen = useStore(run.hud, (hud) => hud.chosen === kind);
  const isSuggested = useStore(
    run.hud,
    ({ seeds, planted, chosen }) => seeds > 0 && planted.includes(chosen) && !planted.includes(kind),
  );
  return (
    <ActionButton
      action={`kind${index}`}
      className="dda-round"
      aria-label={KIND_WORDS[kind].name}
      aria-pressed={isChosen}
      data-suggested={isSuggested || undefined}
    >
      <Flower kind={kind} isHead />
      {hasKeys && <kbd>{index + 1}</kbd>}
    </ActionButton>
  );
}
