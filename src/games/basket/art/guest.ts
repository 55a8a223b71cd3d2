import type { Answer } from '../../../runtime/answers.ts';
import type { Creature } from '../../../runtime/canvas/life.ts';

/** A guest is drawn without a face, and wears the basket's. Heights are from the ground that it sits on. */
export const GUEST_BUILD = { width: 140, height: 160, eyesY: -84, mouthY: -65 };

export function guest(picture: string, answer: Answer): Creature {
  return { picture, answer, height: GUEST_BUILD.height };
}
