import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { SHOW_PICTURES as PICTURES } from './art/index.ts';
import type { Manner, Mood } from './performer.ts';

/** A star who is seen from the side has a whole picture for each of these. */
export type Profile = 'calm' | 'blink' | 'keen' | 'glad' | 'oops';

const FACES: Record<Mood, { eyes: string; mouth: string; profile: Profile }> = {
  calm: { eyes: PICTURES.eyesOpen, mouth: PICTURES.mouthSmile, profile: 'calm' },
  glad: { eyes: PICTURES.eyesHappy, mouth: PICTURES.mouthLaugh, profile: 'glad' },
  sorry: { eyes: PICTURES.eyesOpen, mouth: PICTURES.mouthOh, profile: 'oops' },
  cheeky: { eyes: PICTURES.eyesOpen, mouth: PICTURES.mouthCheeky, profile: 'calm' },
  proud: { eyes: PICTURES.eyesHappy, mouth: PICTURES.mouthLaugh, profile: 'glad' },
  bowing: { eyes: PICTURES.eyesShut, mouth: PICTURES.mouthSmile, profile: 'blink' },
};

export function profileOf({ mood, swing, isBlinking }: Manner): Profile {
  const { profile } = FACES[mood];
  if (profile !== 'calm') return profile;
  if (swing < -0.3) return 'keen';
  return isBlinking ? 'blink' : 'calm';
}

/** A star who is seen from the front wears this one. */
export function drawFace(
  painter: Painter,
  { mood, isBlinking, gaze }: Manner,
  eyesY: number,
  mouthY: number,
) {
  const { eyes, mouth } = FACES[mood];
  const shown = isBlinking && eyes === PICTURES.eyesOpen ? PICTURES.eyesShut : eyes;
  painter.sprite(shown, gaze * 2, eyesY);
  if (shown === PICTURES.eyesOpen) painter.sprite(PICTURES.pupils, gaze * 5.5, eyesY + 2);
  painter.sprite(mouth, gaze * 2, mouthY);
}
