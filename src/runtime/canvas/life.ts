import { distance } from '../../sim/box.ts';
import type { Point } from '../../sim/game.ts';
import { ANSWER_SECONDS, stanceOf, type Answer } from '../answers.ts';
import type { Effect } from '../audio/effect.ts';
import type { Painter, Pose } from './painter.ts';

/** Something in the scenery that answers a tap. It is known by its identity, so it belongs in a table. */
export interface Creature {
  picture: string;
  answer: Answer;
  /** About how tall it is drawn, which sets how high it hops and how near a tap must fall. */
  height: number;
}

export function isCreature<Thing extends Partial<Creature>>(thing: Thing): thing is Thing & Creature {
  return thing.answer !== undefined && thing.height !== undefined;
}

/** Draws a view's creatures, and has them answer. It only watches taps, so play hears every one as before. */
export interface Life {
  /** Call before the first creature of a frame, with the time that the view is drawn at. */
  begin: (time: number, isMotionReduced: boolean) => void;
  /** In place of `painter.sprite`. */
  draw: (painter: Painter, creature: Creature, x: number, y: number, pose?: Pose) => void;
  /** For `View.tap`, with a point in the units that the creatures were drawn in. */
  tap: (point: Point) => Effect | null;
}

/** However small a creature is, a small finger can find it. */
const LEAST_REACH = 36;

export function createLife(): Life {
  const seen = new Map<Creature, Point & { tappedAt: number; seenAt: number }>();
  let now = 0;
  let isCalm = false;

  return {
    begin(time, isMotionReduced) {
      now = time;
      isCalm = isMotionReduced;
    },

    draw(painter, creature, x, y, pose = {}) {
      const { picture, answer, height } = creature;
      const place = seen.get(creature) ?? { x, y, tappedAt: -Infinity, seenAt: now };
      seen.set(creature, place);
      place.x = x;
      place.y = y + (0.5 - (pose.pivot ?? 0.5)) * height;
      place.seenAt = now;

      const progress = (now - place.tappedAt) / ANSWER_SECONDS;
      if (progress >= 1) return painter.sprite(picture, x, y, pose);
      const { lift, angle, scaleX, scaleY } = stanceOf(answer, progress, isCalm);
      painter.sprite(answer.picture ?? picture, x, y - lift * height, {
        ...pose,
        angle: (pose.angle ?? 0) + angle,
        scaleX: (pose.scaleX ?? 1) * scaleX,
        scaleY: (pose.scaleY ?? 1) * scaleY,
        isUnsmoothed: false,
      });
    },

    tap(point) {
      const [nearest] = [...seen]
        .filter(
          ([{ height }, place]) =>
            place.seenAt === now && distance(place, point) < Math.max(height * 0.75, LEAST_REACH),
        )
        .sort(([, a], [, b]) => distance(a, point) - distance(b, point));
      if (!nearest) return null;
      const [{ answer }, place] = nearest;
      // Starting again in mid-move would jolt it.
      if (now - place.tappedAt < ANSWER_SECONDS) return null;
      place.tappedAt = now;
      return answer.sound;
    },
  };
}
