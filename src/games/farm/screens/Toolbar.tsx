import { useStore } from 'zustand';
import { useShellState } from '../../../shell/mount/store.ts';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
import { times } from '../../../sim/lists.ts';
import { ICONS } from '../art/icons/index.ts';
import { FARMER_RULES } from '../rules/modes.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { Flower } from './Flower.tsx';
import { useGardenRules } from './goals.ts';
import { chosenBy } from './seats.ts';
import { DigButton, ShopButton } from './ToolButtons.tsx';

/** This many kinds fit in a row on the smallest screen. */
const ROOMY_KINDS = 5;

/** It holds only what a lone farmer can use in this garden. */
export function Toolbar({ run }: { run: FarmRun }) {
  const { toldIn, newThings } = useGardenRules(run);
  const { mayDig } = useStore(run.hud, (hud) => FARMER_RULES[hud.farmerModes[0] ?? hud.gardenMode]);
  const hasChoice = useStore(run.hud, (hud) => hud.kinds.length > 1 && hud.seeds > 0);

  return (
    <div className="dda-toolbar" data-seat="1">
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
  const t = useFarmWords();
  const seeds = useStore(run.hud, (hud) => hud.seeds);
  const chosen = useStore(run.hud, (hud) => chosenBy(hud, 0));
  return (
    <p className="dda-plate dda-seeds" data-hud="seeds" data-value={seeds}>
      <img src={ICONS.seeds} alt={t('toolbar.seeds')} />
      <b key={seeds}>{seeds}</b>
      <span>{t(`kinds.${chosen}.name`)}</span>
    </p>
  );
}

function Tray({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const device = useShellState((state) => state.device);
  const kindCount = useStore(run.hud, (hud) => hud.kinds.length);
  return (
    <div className="dda-tray" data-crowded={kindCount > ROOMY_KINDS || undefined}>
      {times(kindCount, (index) => (
        <KindButton key={index} run={run} index={index} />
      ))}
      <ActionButton action="nextKind" className="dda-round" aria-label={t('controls.nextKind')}>
        <Icon name="right" />
      </ActionButton>
      {device === 'gamepad' && kindCount > 1 && <Prompt action="nextKind" />}
    </div>
  );
}

function KindButton({ run, index }: { run: FarmRun; index: number }) {
  const t = useFarmWords();
  const hasKeys = useShellState(({ device }) => device === 'keyboard' || device === 'mouse');
  const kind = useStore(run.hud, (hud) => hud.kinds[index] ?? chosenBy(hud, 0));
  const isChosen = useStore(run.hud, (hud) => chosenBy(hud, 0) === kind);
  const isSuggested = useStore(
    run.hud,
    (hud) => hud.seeds > 0 && hud.planted.includes(chosenBy(hud, 0)) && !hud.planted.includes(kind),
  );
  return (
    <ActionButton
      action={`kind${index}`}
      className="dda-round"
      aria-label={t(`kinds.${kind}.name`)}
      aria-pressed={isChosen}
      data-suggested={isSuggested || undefined}
    >
      <Flower kind={kind} isHead />
      {hasKeys && <kbd>{index + 1}</kbd>}
    </ActionButton>
  );
}
