import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import heart from '../../../shell/art/heart.svg';
import { useShellState } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions, Prompt } from '../../../shell/ui/Prompt.tsx';
import { PILLOW_ICON } from '../art/characters/index.ts';
import { MASK_ICON } from '../art/lunafur/index.ts';
import { HINT_PICTURES, KEY_ICON } from '../art/things/index.ts';
import type { Hint } from '../rules/player/hints.ts';
import type { DreamRun } from '../run.ts';
import { KEYS_IN_WORDS } from './keys-in-words.ts';

const PICTURES: Record<Hint, string> = {
  ...HINT_PICTURES,
  locked: KEY_ICON,
  mask: MASK_ICON,
  dodge: MASK_ICON,
  sweep: HINT_PICTURES.cloud,
  gate: HINT_PICTURES.refuge,
  climb: HINT_PICTURES.jump,
  assists: heart,
};

function wordsFor(hint: Hint): ReactNode {
  switch (hint) {
    case 'run':
      return (
        <>
          <Directions hasTouchArrows />
          <span> Run</span>
        </>
      );
    case 'jump':
      return (
        <>
          <JumpKey />
          <span> Jump. Hold it to go higher.</span>
        </>
      );
    case 'cloud':
      return (
        <>
          <JumpKey />
          <span> in the air makes a cloud!</span>
        </>
      );
    case 'chain':
      return 'Jump, cloud, jump, cloud… up to three!';
    case 'swing':
      return (
        <>
          <SwingKey />
          <span> Swing your pillow</span>
        </>
      );
    case 'bat':
      return (
        <>
          <SwingKey />
          <span> bats a shot back!</span>
        </>
      );
    case 'mask':
      return (
        <>
          <span>Now! Climb your clouds and bop her mask! </span>
          <SwingKey />
        </>
      );
    case 'dodge':
      return 'Dodge her paws until the blue ring runs out!';
    case 'sweep':
      return (
        <>
          <JumpKey />
          <span> twice, and wait on your cloud!</span>
        </>
      );
    case 'gate':
      return (
        <>
          <SwingKey />
          <span> Bop every nightmare to open this gate.</span>
        </>
      );
    case 'climb':
      return `All ${KEYS_IN_WORDS} keys! Climb up to Lunafur’s door.`;
    case 'updraft':
      return 'Jump in, and the wind lifts you up.';
    case 'hooks':
      return 'Fill the high hook first! A fourth cloud pops the oldest.';
    case 'door':
      return 'Stand in a doorway to go in.';
    case 'refill':
      return 'Bubbles give your clouds back.';
    case 'wind':
      return 'Wind pushes you while you’re in the air.';
    case 'ride':
      return 'Make a cloud in the wind, and ride it!';
    case 'fog':
      return 'No clouds can be made in the fog.';
    case 'hook':
      return 'Make a cloud on a hook to move the gates.';
    case 'oldest':
      return 'Moon gates want an empty hook. Make three more clouds to pop the old one!';
    case 'refuge':
      return 'Terrors can’t reach you up on a cloud.';
    case 'locked':
      return `Find all ${KEYS_IN_WORDS} keys to open this door.`;
    case 'assists':
      return 'This bit is tricky! Pause has helpers, if you like.';
  }
}

/** What the nearest sign says, with the buttons of the device in use. */
export function HintLine({ run }: { run: DreamRun }) {
  const hint = useStore(run.hud, (hud) => hud.hint);

  return (
    <output className="dda-hint">
      {hint && (
        <span key={hint}>
          <img src={PICTURES[hint]} alt="" />
          <span>{wordsFor(hint)}</span>
        </span>
      )}
    </output>
  );
}

function JumpKey() {
  return (
    <Prompt
      action="jump"
      touch={
        <kbd>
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
        <kbd>
          <img src={PILLOW_ICON} alt="Swing" />
        </kbd>
      }
    />
  );
}
