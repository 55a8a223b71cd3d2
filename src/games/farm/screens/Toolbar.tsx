import { useStore } from 'zustand';
import { ActionButton } from '../../../shell/ActionButton.tsx';
import { Icon } from '../../../shell/Icon.tsx';
import { Prompt } from '../../../shell/Prompt.tsx';
import { useShellState } from '../../../shell/store.ts';
import { ICONS } from '../art/icons/index.ts';
import type { FarmRun } from '../run.ts';
import { KIND_WORDS } from '../words.ts';
import { Flower } from './Flower.tsx';
import { affordableKind } from './wares.ts';

export function Toolbar({ run }: { run: FarmRun }) {
  const hud = useStore(run.hud);
  const device = useShellState((state) => state.device);
  const { seeds, kinds, chosen, planted } = hud;

  return (
    <div className="dda-toolbar">
      <p className="dda-plate dda-seeds" data-hud="seeds" data-value={seeds}>
        <img src={ICONS.seeds} alt="Seeds:" />
        <b key={seeds}>{seeds}</b>
        <span>{KIND_WORDS[chosen].name}</span>
      </p>

      <div className="dda-tray">
        {kinds.map((kind, index) => (
          <ActionButton
            key={kind}
            action={`kind${index}`}
            className="dda-round"
            aria-label={KIND_WORDS[kind].name}
            aria-pressed={kind === chosen}
            data-suggested={(seeds > 0 && planted.includes(chosen) && !planted.includes(kind)) || undefined}
          >
            <Flower kind={kind} isHead />
            {(device === 'keyboard' || device === 'mouse') && <kbd>{index + 1}</kbd>}
          </ActionButton>
        ))}
        <ActionButton action="nextKind" className="dda-round" aria-label="Next kind">
          <Icon name="right" />
        </ActionButton>
        {device === 'gamepad' && kinds.length > 1 && <Prompt action="nextKind" />}
      </div>

      {/* Each has a parent of its own, so that a finger cannot slide from one onto the other. */}
      <span>
        <ActionButton action="dig" className="dda-button" aria-label="Dig (hold)">
          <img src={ICONS.trowel} alt="" />
          Dig <Prompt action="dig" />
        </ActionButton>
      </span>
      <span>
        <ActionButton
          action="shop"
          className="dda-button"
          aria-label="Shop"
          data-tempting={affordableKind(hud) && true}
        >
          <img src={ICONS.shop} alt="" />
          Shop <Prompt action="shop" />
        </ActionButton>
      </span>
    </div>
  );
}
