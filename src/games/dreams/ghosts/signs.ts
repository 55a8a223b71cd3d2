import { distance } from '../../../sim/box.ts';
import { toTicks } from '../../../sim/game.ts';
import { demoOf } from '../demos/index.ts';
import { isTurned } from '../rules/clocks/mirror.ts';
import { isReading } from '../rules/player/hints.ts';
import { markersAround } from '../rules/room/nearby.ts';
import { hasReached } from '../rules/room/progress.ts';
import type { Marker } from '../rules/room/room.ts';
import type { DreamState, Level, Player } from '../rules/state.ts';
import { leadersOf } from '../rules/together/partners.ts';
import { TILE } from '../rules/tuning.ts';
import { createActor, type Actor } from './actor.ts';
import { deedOf, stepsDone } from './deeds.ts';
import { createStage, recordingOf, signsIn } from './stage.ts';

/** A sign's ghost comes to one who has read it, and stays while he is this near. */
const RANGE = 14 * TILE;
/** How long he has to try for himself first. */
const PATIENCE_SECONDS = { easy: 3, hard: 0.3 };

/** A sign that a player has come to. */
interface Lesson {
  sign: Marker;
  seat: number;
  ticks: number;
  /** How many of its deed's steps he has done. */
  steps: number;
}

/** One with a firefly is shown the way already, and much of what a ghost does is not true for her. */
const isPupil = ({ care }: Player) => !care.hasFirefly;

/** Decides which sign a ghost acts out, if any, and keeps it acting until the player has done the same. */
export function createSigns(state: DreamState) {
  const learnt = new Set<Marker>();
  let level: Level = state.level;
  let lesson: Lesson | undefined;
  let actor: Actor | undefined;

  function isPassed(sign: Marker): boolean {
    const next = level.room.sections[sign.section + 1];
    return next !== undefined && hasReached(state.progress, level.id, next);
  }

  /** The nearest sign that anybody has just come to, or else the one that he is still about. */
  function nextLesson(): Lesson | undefined {
    // Signs hang out of the way while a room is turned over.
    if (isTurned(level.room)) return lesson;
    const pupils = leadersOf(state).filter(isPupil);
    const awayFrom = (sign: Marker) => Math.min(...pupils.map((player) => distance(player, sign)));
    const kept = lesson && awayFrom(lesson.sign) < RANGE && !isPassed(lesson.sign) ? lesson : undefined;
    const nearest = kept && !learnt.has(kept.sign) ? awayFrom(kept.sign) : Infinity;
    const isDue = (sign: Marker) =>
      sign.kind === 'sign' && !learnt.has(sign) && !isPassed(sign) && awayFrom(sign) < nearest;
    for (const player of pupils) {
      const sign = markersAround(level.room, player).find((each) => isReading(player, each) && isDue(each));
      if (sign) return { sign, seat: player.seat, ticks: 0, steps: 0 };
    }
    return kept;
  }

  function actorFor({ sign, ticks }: Lesson): Actor | undefined {
    if (learnt.has(sign) || ticks < toTicks(PATIENCE_SECONDS[deedOf(sign).isEasy ? 'easy' : 'hard']))
      return undefined;
    const demo = demoOf(level, sign.section);
    const act = demo?.acts[signsIn(level.room.turnedFrom ?? level.room, sign.section).indexOf(sign)];
    if (!act) return undefined;
    return createActor(createStage(state.rooms, level.id, sign.section), recordingOf(demo), act);
  }

  return {
    actor: () => actor,
    /** Whose buttons a ghost that is alone should show. */
    seat: () => lesson?.seat ?? 0,

    /** One who has failed since may want to see it again. */
    forget(): void {
      if (!lesson) return;
      learnt.delete(lesson.sign);
      lesson = undefined;
      actor?.leave();
    },

    tick(): void {
      if (level !== state.level) [level, lesson, actor] = [state.level, undefined, undefined];
      const before = lesson;
      lesson = nextLesson();
      if (lesson) {
        lesson.ticks += 1;
        lesson.steps = stepsDone(state, lesson.sign, lesson.steps);
        if (lesson.steps === deedOf(lesson.sign).steps.length) learnt.add(lesson.sign);
      }
      if (!lesson || lesson !== before || learnt.has(lesson.sign)) actor?.leave();
      if (!actor || actor.isGone()) actor = lesson && actorFor(lesson);
      actor?.tick();
    },
  };
}
