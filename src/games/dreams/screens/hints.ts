import heart from '../../../shell/art/heart.svg';
import star from '../../../shell/art/star.svg';
import { CLOUD_ICON, TERROR_ICON } from '../art/characters/index.ts';
import firefly from '../art/firefly/portrait.svg';
import { LUNAFUR, MASK_ICON } from '../art/lunafur/index.ts';
import { HINT_PICTURES, KEY_ICON, TWO_ICON } from '../art/things/index.ts';
import type { Hint } from '../rules/player/hints.ts';
import { KEYS_IN_WORDS } from './keys-in-words.ts';

/** What each hint is about. */
export const PICTURES: Record<Hint, string> = {
  ...HINT_PICTURES,
  locked: KEY_ICON,
  two: TWO_ICON,
  stars: star,
  'key-first': KEY_ICON,
  'lunafur-first': MASK_ICON,
  mask: MASK_ICON,
  dodge: LUNAFUR.pawClawed,
  paw: LUNAFUR.pawLanded,
  sweep: CLOUD_ICON,
  gate: TERROR_ICON,
  climb: MASK_ICON,
  assists: heart,
  follow: firefly,
  together: HINT_PICTURES.door,
};

/** `{run}`, `{jump}` and `{swing}` stand for the player's own buttons. With a `!`, it is only shown, and not read aloud. */
export const WORDS: Record<Hint, string> = {
  run: '{run!} Run',
  jump: '{jump!} Jump. Hold it to go higher.',
  cloud: '{jump} in the air makes a cloud!',
  chain: 'Jump, cloud, jump, cloud… up to three!',
  swing: '{swing!} Swing your pillow',
  bat: '{swing} bats a shot back!',
  stomp: '{jump!} Land on it, then bop it!',
  guard: '{jump!} Land on it, or bop its back!',
  gobbler: '{jump!} It eats clouds! Bop it, or be quick.',
  tiptoe: 'Look away, then turn and bop it! {swing!}',
  train: '{jump!} All aboard! Bop what the train tosses up.',
  mask: 'Now! Climb your clouds and bop her mask! {swing!}',
  dodge: '{run!} Dodge her paws, then bop them to break her ring!',
  paw: '{swing!} Bop her paw while it’s down!',
  sweep: '{jump} twice, and wait on your cloud!',
  gate: '{swing!} Bop every nightmare to open this gate.',
  climb: `All ${KEYS_IN_WORDS} keys! Now to Lunafur’s door.`,
  updraft: 'Jump in, and the wind lifts you up.',
  hooks: 'Fill the high hook first!',
  door: 'Stand in a doorway to go in.',
  refill: 'Bubbles give your clouds back.',
  wind: 'Wind pushes your jumps.',
  ride: 'Ride a cloud on the wind!',
  fog: 'No clouds in the fog!',
  hook: 'Make a cloud on the hook!',
  oldest: 'Three new clouds pop the old one!',
  refuge: 'Terrors can’t reach a cloud.',
  hourglass: 'Touch the hourglass, and the room turns over!',
  'tick-tock': 'Tick, tock! These blocks take turns.',
  tip: 'Turn the room, and tip the nightmares out!',
  strike: 'Three cuckoos, and the room turns. Ring the great bell!',
  dark: '{jump!} In the dark, every cloud is a lamp.',
  moonflower: '{jump!} Make a cloud! Moonflowers open in its light.',
  shadow: 'Shadow cats are solid in the dark. Light melts them away!',
  moth: 'Touch a moth, and keep up with its lantern.',
  dazzle: '{swing!} Lamplight dazzles a Tiptoe. Bop it!',
  bear: '{run!} Little Bear wants a night-light. Run, and hang a cloud in its den!',
  bells: '{jump!} A bell each. Ring them both at once!',
  'leg-up': '{jump!} One stands still. The other hops on top, and jumps!',
  'own-hook': '{jump!} A hook each. Make a cloud under your own face!',
  steps: '{jump!} Make a cloud on your own hook, and share it!',
  'see-saw': '{jump!} One on each end. Now jump!',
  ball: '{swing!} Take turns to bat the ball!',
  two: 'This door opens for two. Pause, and a friend can join in!',
  stars: 'Find more stars to open this deep dream.',
  locked: `Find all ${KEYS_IN_WORDS} keys to open this door.`,
  'key-first': 'Find the key to open this door.',
  'lunafur-first': 'No way out! Bop Lunafur’s mask to win.',
  assists: 'This bit is tricky! Pause has helpers, if you like.',
  follow: 'Follow the firefly!',
  together: 'Both stand in the doorway, or keep still to call the other.',
};

export function aloud(hint: Hint): string {
  return WORDS[hint]
    .replaceAll(/{\w+!}/g, '')
    .replace('{jump}', 'Jump')
    .replace('{swing}', 'Your pillow')
    .trim();
}
