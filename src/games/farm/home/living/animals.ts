import { ANSWER_SECONDS, stanceOf, type Answer } from '../../../../runtime/answers.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import heart from '../../../../shell/art/heart.svg';
import spark from '../../../../shell/art/spark.svg';
import { distance } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { clamp, ease, FULL_CIRCLE, lerpPoint } from '../../../../sim/math.ts';
import shadow from '../../art/farmer/shadow.svg';
import { ANIMAL_ART, DRAWN_SIZE } from '../art/animals/index.ts';
import { ANIMALS, type Animal } from '../rules/animals.ts';
import type { HomeEvent } from '../rules/events.ts';
import { animalSpot } from '../rules/ground.ts';
import type { Home } from '../rules/home.ts';
import { HOUSE, LAWN, WORLD } from '../rules/layout.ts';
import { ANIMAL_CALLS } from './calls.ts';
import { HABITS, roam, STANDING, strideAt, type Stride } from './habits.ts';

/** Every picture that the animals are drawn with. */
export const ANIMAL_PICTURES: readonly string[] = [
  ...Object.values(ANIMAL_ART).flatMap(({ postures }) => Object.values(postures)),
  shadow,
  heart,
  spark,
];

const MOVES: Record<Animal, Answer['move']> = {
  ladybird: 'somersault',
  frog: 'hop',
  mouse: 'shiver',
  tortoise: 'rock',
  goldfinch: 'hop',
  squirrel: 'somersault',
  fox: 'hop',
  hummingbird: 'somersault',
  owl: 'stretch',
  deer: 'hop',
};

/** How far away a newcomer appears, and how long it takes over any journey. */
const ENTRANCE = 170;
const JOURNEY_SECONDS = 1.6;

/** An animal on its way to a place, or settled there. */
interface Lodger {
  from: Point;
  to: Point;
  setOutAt: number;
  isNew: boolean;
  gladAt: number;
}

/** An animal in one frame. Draw these among the other things, in order of `y`. */
export interface Figure {
  y: number;
  draw: (painter: Painter) => void;
}

/** The animals of one view. Nothing that they do reaches the rules. */
export interface Animals {
  /** From the view's `update`. They answer `animalCame` and `tapped`; the sound for both is in `ANIMAL_CALLS`. */
  update: (events: readonly HomeEvent[], now: number) => void;
  figures: (home: Home, time: number, isMotionReduced: boolean) => Figure[];
}

export function createAnimals(): Animals {
  const lodgers = new Map<Animal, Lodger>();
  const cameAt = new Map<Animal, number>();

  function lodgerOf(animal: Animal, to: Point, time: number): Lodger {
    const lodger = lodgers.get(animal) ?? {
      from: to,
      to,
      setOutAt: -Infinity,
      isNew: false,
      gladAt: -Infinity,
    };
    lodgers.set(animal, lodger);
    const came = cameAt.get(animal);
    cameAt.delete(animal);
    if (came !== undefined) {
      const from = { x: to.x + (to.x < WORLD.width / 2 ? ENTRANCE : -ENTRANCE), y: to.y };
      return Object.assign(lodger, { from, to, setOutAt: came, isNew: true, gladAt: came + JOURNEY_SECONDS });
    }
    // What it likes has been moved, or put away.
    if (distance(to, lodger.to) > 0)
      Object.assign(lodger, { from: placeOf(lodger, time), to, setOutAt: time, isNew: false });
    return lodger;
  }

  return {
    update(events, now) {
      for (const event of events) {
        if (event.type === 'animalCame') cameAt.set(event.animal, now);
        const lodger =
          event.type === 'tapped' && event.thing.type === 'animal' && lodgers.get(event.thing.animal);
        // Starting again in mid-move would jolt it.
        if (lodger && now - lodger.gladAt >= ANSWER_SECONDS) lodger.gladAt = now;
      }
    },
    figures: (home, time, isMotionReduced) =>
      home.animals.map((animal) => {
        const lodger = lodgerOf(animal, animalSpot(home, animal), time);
        const place = isMotionReduced ? lodger.to : placeOf(lodger, time);
        return {
          // Above the lawn, it is on the roof.
          y: place.y < LAWN.top ? HOUSE.y + 1 : place.y,
          draw: (painter) => drawAnimal(painter, animal, lodger, place, time, isMotionReduced),
        };
      }),
  };
}

const progressOf = ({ setOutAt }: Lodger, time: number) => clamp((time - setOutAt) / JOURNEY_SECONDS, 0, 1);

function placeOf(lodger: Lodger, time: number): Point {
  const { from, to } = lodger;
  const share = ease(progressOf(lodger, time), 0, 1);
  return lerpPoint(from, to, share);
}

function strideOf(animal: Animal, lodger: Lodger, time: number): Stride {
  const habit = HABITS[animal];
  // Each has a clock of its own, so that they do not all nap at once.
  const stride = roam(habit, time + (ANIMALS.indexOf(animal) + 1) * 10.7);
  const progress = progressOf(lodger, time);
  if (progress === 1) return stride;
  const { lift, posture } = strideAt(
    { ...habit, steps: habit.beats ? 1 : Math.max(habit.steps, 4) },
    progress,
  );
  const facing = lodger.to.x < lodger.from.x ? -1 : 1;
  return { x: stride.x, lift: Math.max(lift, stride.lift), facing, posture };
}

function drawAnimal(
  painter: Painter,
  animal: Animal,
  lodger: Lodger,
  place: Point,
  time: number,
  isMotionReduced: boolean,
): void {
  const { postures, size } = ANIMAL_ART[animal];
  const height = DRAWN_SIZE * size;
  const stride = isMotionReduced ? STANDING : strideOf(animal, lodger, time);
  const gladness = (time - lodger.gladAt) / ANSWER_SECONDS;
  const isGlad = gladness >= 0 && gladness < 1;
  const answer = { move: MOVES[animal], sound: ANIMAL_CALLS[animal] };
  const stance = stanceOf(answer, isGlad ? gladness : 0, isMotionReduced);
  const arrival = lodger.isNew ? progressOf(lodger, time) : 1;
  const grown = isMotionReduced ? 1 : ease(arrival, -0.05, 0.25);
  const isAsleep = stride.posture === 'rest' && !isGlad;
  const breath = isAsleep ? 1 + 0.025 * Math.sin(time * 2.2) : 1;
  const x = place.x + stride.x;
  const lift = stride.lift + stance.lift * height;
  const scaleY = stance.scaleY * grown * breath;

  if (place.y >= LAWN.top) painter.sprite(shadow, x, place.y - 2, { size, scaleX: grown * (1 - lift / 200) });
  // It turns about its middle, and stretches from its feet.
  painter.sprite(postures[isGlad ? 'glad' : stride.posture], x, place.y - lift - height * 0.35 * scaleY, {
    size,
    pivot: 0.65,
    angle: stance.angle * stride.facing,
    scaleX: stance.scaleX * grown * stride.facing,
    scaleY,
  });
  if (isGlad) {
    const rise = isMotionReduced ? 0 : gladness * 30;
    const pose = { size: 0.5, alpha: (1 - gladness) * 3, scaleX: ease(gladness, -0.05, 0.15) };
    painter.sprite(heart, x + height * 0.4, place.y - height - rise, pose);
  }
  if (arrival < 1 && !isMotionReduced) drawSparks(painter, x, place.y - lift - height * 0.4, arrival);
}

const SPARKS = 7;

/** A ring that opens round a newcomer. */
function drawSparks(painter: Painter, x: number, y: number, progress: number): void {
  const radius = 20 + 56 * ease(progress, -0.3, 0.7);
  for (let index = 0; index < SPARKS; index++) {
    const angle = (index / SPARKS) * FULL_CIRCLE + progress * 3;
    painter.sprite(spark, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, {
      alpha: (1 - progress) * 3,
    });
  }
}
