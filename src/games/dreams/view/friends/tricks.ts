import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import { FIND_PICTURES } from '../../art/finds/index.ts';
import { PROPS } from '../../art/friends/index.ts';
import { HINT_PICTURES, THINGS } from '../../art/things/index.ts';
import type { Friend } from '../../rules/room/friend-kinds.ts';
import { firstMissing, nextQuest } from '../../rules/room/left.ts';
import { roomOf } from '../../rules/room/world.ts';
import type { DreamState } from '../../rules/state.ts';
import { doorPicture } from '../things/doors.ts';
import type { Bearing } from './figure.ts';

/** `done` runs from 0 to 1. Under reduced motion it stays at the middle, and only the props show. */
interface Trick {
  bearing: (done: number) => Partial<Bearing>;
  /** In the parts' units, from the ground under the friend. */
  drawProps?: (painter: Painter, done: number, state: DreamState) => void;
}

/** Rises to 1 at the start, and falls back at the end. */
const held = (done: number) => ease(done, 0, 0.14) - ease(done, 0.86, 1);
const wave = (done: number, count: number) => Math.sin(done * count * FULL_CIRCLE);
const HEART_STARS = 12;

export const TRICKS: Record<Friend, Trick> = {
  narwhal: {
    bearing: (done) => ({ squash: 0.08 * wave(done, 4) * held(done) }),
    drawProps(painter, done) {
      const height = held(done) * (0.9 + 0.1 * wave(done, 4));
      painter.sprite(PROPS.spout, -6, -80, { pivot: 1, scaleX: held(done), scaleY: height });
      painter.sprite(THINGS.ball, -6, -96 - height * 116, {
        size: 1.3,
        scaleX: held(done),
        angle: done * 14,
      });
    },
  },
  jelly: {
    bearing: (done) => ({ squash: 0.3 * wave(done, 5) * held(done) }),
    drawProps(painter, done) {
      const y = -165 - 22 * Math.abs(wave(done, 2.5));
      painter.sprite(THINGS.halo, 0, y, { size: 1.5, scaleX: held(done) });
      painter.sprite(HINT_PICTURES.jump, 0, y, { size: 1.4, scaleX: held(done) });
    },
  },
  rabbit: {
    bearing: (done) => ({ angle: -0.16 * held(done) }),
    drawProps(painter, done, state) {
      const quest = nextQuest(state);
      const find = quest && firstMissing(state, quest);
      painter.context.translate(40, -120);
      painter.context.scale(held(done), held(done));
      painter.sprite(PROPS.thought, 0, -75);
      if (!quest || !find) {
        painter.sprite(THINGS.heart, 0, -92, { size: 1.8 });
        return;
      }
      painter.sprite(doorPicture(roomOf(state.rooms, quest.room).look), -40, -92, { size: 0.88 });
      painter.sprite(FIND_PICTURES[find.kind], 50, -92, { size: 1.5 });
    },
  },
  elephant: {
    bearing: (done) => ({ angle: 0.12 * wave(done, 4.5) * held(done) }),
    drawProps(painter, done) {
      for (const [index, picture] of [THINGS.ball, THINGS.blockStar, THINGS.heart].entries()) {
        const angle = (done * 3 + index / 3) * FULL_CIRCLE;
        const pose = { scaleX: held(done), angle };
        painter.sprite(picture, Math.sin(angle) * 62, -175 + Math.cos(angle) * 52, pose);
      }
    },
  },
  owl: {
    bearing: (done) => ({ lift: 24 * held(done) }),
    drawProps(painter, done) {
      for (let star = 0; star < HEART_STARS; star++) {
        const angle = (star / HEART_STARS) * FULL_CIRCLE;
        const x = 80 * Math.sin(angle) ** 3;
        const y = -235 - 65 * Math.cos(angle) + 25 * Math.cos(2 * angle) + 10 * Math.cos(3 * angle);
        const lit = ease(done, star * 0.035, star * 0.035 + 0.1) * held(done);
        painter.sprite(THINGS.halo, x, y, { scaleX: 0.7 * lit });
        painter.sprite(THINGS.spark, x, y, { size: 1.3, scaleX: lit });
      }
    },
  },
  cuckoo: {
    bearing: (done) => ({
      lift: 150 * (ease(done, 0, 0.3) - ease(done, 0.75, 1)),
      angle: (ease(done, 0.1, 0.35) + ease(done, 0.65, 0.9)) * Math.PI,
    }),
  },
  dormouse: {
    bearing: (done) => ({
      lift: 90 * Math.abs(wave(done, 1)),
      angle: (ease(done, 0.05, 0.45) - ease(done, 0.55, 0.95)) * FULL_CIRCLE,
    }),
  },
};
