import { useStore } from 'zustand';
import { ActionButton } from '../../../shell/ActionButton.tsx';
import { Icon } from '../../../shell/Icon.tsx';
import { Prompt } from '../../../shell/Prompt.tsx';
import { useShellState } from '../../../shell/store.ts';
import { times } from '../../../sim/lists.ts';
import { ICONS } from '../art/icons/index.ts';
import type { FarmRun } from '../run.ts';
import { KIND_WORDS } from '../words.ts';
import { Flower } from './Flower.tsx';
import { canAffordKind } from './wares.ts';

export function Toolbar({ run }: { run: FarmRun }) {
  const device = useShellState((state) => state.device);
  const seeds = useStore(run.hud, (hud) => hud.seeds);
  const chosen = useStore(run.hud, (hud) => hud.chosen);
  const kindCount = useStore(run.hud, (hud) => hud.kinds.length);
  const isTempting = useStore(run.hud, canAffordKind);

  return (
    <div className="dda-toolbar">
      <p className="dda-plate dda-seeds" data-hud="seeds" data-value={seeds}>
        <img src={ICONS.seeds} alt="Seeds:" />
        <b key={seeds}>{seeds}</b>
        <span>{KIND_WORDS[chosen].name}</span>
      </p>

      <div className="dda-tray">
        {times(kindCount, (index) => (
          <KindButton key={index} run={run} index={index} />
        ))}
        <ActionButton action="nextKind" className="dda-round" aria-label="Next kind">
          <Icon name="right" />
        </ActionButton>
        {device === 'gamepad' && kindCount > 1 && <Prompt action="nextKind" />}
      </div>

      {/* Each has a parent of its own, so that a finger cannot slide from one onto the other. */}
      <span>
        <ActionButton action="dig" className="dda-button" aria-label="Dig (hold)">
          <img src={ICONS.trowel} alt="" />
          Dig <Prompt action="dig" touch={<kbd>hold</kbd>} />
        </ActionButton>
      </span>
      <span>
        <ActionButton
          action="shop"
          className="dda-button"
          aria-label="Shop"
          data-tempting={isTempting || undefined}
        >
          <img src={ICONS.shop} alt="" />
          Shop <Prompt action="shop" />
        </ActionButton>
      </span>
    </div>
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
