import { useStore } from 'zustand';
import { useShellState } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions, Prompt } from '../../../shell/ui/Prompt.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { PILLOW_ICON } from '../art/characters/index.ts';
import type { DreamRun } from '../run.ts';
import { aloud, PICTURES, WORDS } from './hints.ts';

/** What the nearest sign says, with the buttons of the device in use. */
export function HintLine({ run }: { run: DreamRun }) {
  const hint = useStore(run.hud, (hud) => hud.hint);

  return (
    <div className="dda-hint">
      <output>
        {hint && (
          <span key={hint}>
            <img src={PICTURES[hint]} alt="" />
            <span>
              {WORDS[hint].split(/({.*?})/).map((part, index) => (
                <Part key={index} text={part} />
              ))}
            </span>
          </span>
        )}
      </output>
      {hint && <ReadAloud words={aloud(hint)} isPassing />}
    </div>
  );
}

function Part({ text }: { text: string }) {
  if (text.startsWith('{run')) return <Directions hasTouchArrows />;
  if (text.startsWith('{jump')) return <JumpKey />;
  if (text.startsWith('{swing')) return <SwingKey />;
  return <span>{text}</span>;
}

function JumpKey() {
  return (
    <Prompt
      action="jump"
      touch={
        <kbd data-thumb="jump">
          <Icon name="up" label="Jump" />
        </kbd>
      }
    />
  );
}

function SwingKey() {
  const device = useShellState((state) => state.device);
  if (device === 'mouse') return <kbd>Click</kbd>;
  return (
    <Prompt
      action="swing"
      touch={
        <kbd data-thumb="swing">
          <img src={PILLOW_ICON} alt="Swing" />
        </kbd>
      }
    />
  );
}
