import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround, distance } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import type { Act } from '../../ghosts/stage.ts';
import { hasClockwork } from '../../rules/clocks/clockwork.ts';
import { bedAt, bedsIn } from '../../rules/room/beds.ts';
import { lengthOf, trainAt, trainsIn, type Train } from '../../rules/train/timetable.ts';
import { TILE } from '../../rules/tuning.ts';
import { flightOf, mothsIn } from '../../rules/woods/moths.ts';
import { hasWoods } from '../../rules/woods/woods.ts';
import { drawBeatBlocks } from '../clocks/blocks.ts';
import { drawGhostFair } from '../fair/index.ts';
import { drawBed } from '../mechanisms.ts';
import type { Moment } from '../moment.ts';
import { drawNightmares } from '../nightmares/index.ts';
import { isInView } from '../puppet.ts';
import { drawTrains } from '../things/train.ts';
import { drawBear } from '../woods/bear.ts';
import { drawMoths } from '../woods/creatures.ts';
import { drawShyTiles } from '../woods/shy-tiles.ts';
import { drawGhostly } from './figure.ts';

/** One kind of thing that may not be where the player's is. With no places, an act has none of it. */
type Prop = (moment: Moment, act: Act) => { places: readonly Point[]; draw: (painter: Painter) => void };

const beds: Prop = (moment, act) => {
  const ridden = bedsIn(moment.state.level.room).filter((_, index) => act.beds.includes(index));
  return {
    places: ridden.map((bed) => bedAt(bed, moment.levelTicks)),
    draw: (painter) => ridden.forEach((bed) => drawBed(painter, moment, bed)),
  };
};

const trains: Prop = (moment, act) => {
  const { level } = moment.state;
  const endsOf = (train: Train, index: number) =>
    [-0.5, 0.5].map((end) => ({
      x: trainAt(train, level.trains[index] ?? 0).x + end * lengthOf(train),
      y: train.floor,
    }));
  return {
    places: trainsIn(level.room).flatMap((train, index) =>
      act.trains.includes(index) ? endsOf(train, index) : [],
    ),
    draw: (painter) => drawTrains(painter, moment),
  };
};

const nightmares: Prop = (moment, act) => {
  const { state } = moment;
  const met = state.level.nightmares.filter(({ id }) => act.nightmares.includes(id));
  const shots = state.level.shots.filter(({ owner }) => owner !== null && act.nightmares.includes(owner));
  const level = { ...state.level, nightmares: met, shots };
  return {
    places: [...met, ...shots],
    draw: (painter) => drawNightmares(painter, { ...moment, state: { ...state, level } }),
  };
};

const fair: Prop = (moment) => {
  const { fair: things, checkpoint } = moment.state.level;
  return {
    places: [...things.balls, ...things.seeSaws, ...things.bells].filter(
      ({ section }) => section === checkpoint,
    ),
    draw: (painter) => drawGhostFair(painter, moment),
  };
};

/** Of the tiles that come and go, only those that he is near enough to need. */
const tiles: Prop = (moment) => {
  const [player] = moment.state.players;
  const { room } = moment.state.level;
  const near = { ...moment, view: boxAround(player, 2 * TILE) };
  return {
    places: hasWoods(room) || hasClockwork(room) ? [player] : [],
    draw(painter) {
      if (hasWoods(room)) drawShyTiles(painter, near);
      if (hasClockwork(room)) drawBeatBlocks(painter, near);
    },
  };
};

const moths: Prop = (moment) => {
  const { level, players } = moment.state;
  return {
    places: mothsIn(level.room)
      .map((moth, index) => flightOf(level, moth, index, moment.levelTicks))
      .filter((flight) => flight.shining > 0 && distance(flight, players[0]) < 8 * TILE),
    draw: (painter) => drawMoths(painter, moment),
  };
};

const bears: Prop = (moment) => {
  const awake = moment.state.level.woods.bears.filter(({ mode }) => mode !== 'asleep');
  return {
    // It is too big for one place.
    places: awake.flatMap(({ x, y }) => [
      { x: x - 4 * TILE, y },
      { x: x + 4 * TILE, y: y - 4 * TILE },
    ]),
    draw: (painter) => awake.forEach((bear) => drawBear(painter, moment, bear)),
  };
};

const PROPS = [tiles, beds, trains, fair, moths, bears, nightmares];

/** Whatever a ghost stands on, rides or fights is his own, and so is drawn with him. */
export function drawProps(painter: Painter, moment: Moment, act: Act, strength: number): void {
  for (const prop of PROPS) {
    const { places, draw } = prop(moment, act);
    if (places.some((place) => isInView(moment, place))) drawGhostly(painter, places, strength, draw);
  }
}
