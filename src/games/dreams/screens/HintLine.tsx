import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import heart from '../../../shell/art/heart.svg';
import { useShellState } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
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

function wordsFor(hint: Hint, jump: ReactNode, swing: ReactNode): ReactNode {
  switch (hint) {
    case 'run':
      return (
        <>
          <Prompt action="left" touch={<Icon name="left" />} />{' '}
          <Prompt action="right" touch={<Icon name="right" />} /> Run
        </>
      );
    case 'jump':
      return <>{jump} Jump. Hold it to go higher.</>;
    case 'cloud':
      return <>{jump} in the air makes a cloud!</>;
    case 'chain':
      return <>Jump, cloud, jump, cloud… up to three!</>;
    case 'swing':
      return <>{swing} Swing your pillow</>;
    case 'bat':
      return <>{swing} bats a shot back!</>;
    case 'mask':
      return <>Now! Climb your clouds and bop her mask! {swing}</>;
    case 'dodge':
      return 'Dodge her paws until the blue ring runs out!';
    case 'sweep':
      return <>{jump} twice, and wait on your cloud!</>;
    case 'gate':
      return <>{swing} Bop every nightmare to open this gate.</>;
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
  const device = useShellState((state) => state.device);
  const jump = (
    <Prompt
      action="jump"
      touch={
        <kbd>
          <Icon name="up" label="Jump" />
        </kbd>
      }
    />
  );
  const swing =
    device === 'mouse' ? (
      <kbd>Click</kbd>
    ) : (
      <Prompt
        action="swing"
        touch={
          <kbd>
            <img src={PILLOW_ICON} alt="Swing" />
          </kbd>
        }
      />
    );

  return (
    <output className="dda-hint">
      {hint && (
        <span key={hint}>
          <img src={PICTURES[hint]} alt="" />
          <span>{wordsFor(hint, jump, swing)}</span>
        </span>
      )}
    </output>
  );
}
