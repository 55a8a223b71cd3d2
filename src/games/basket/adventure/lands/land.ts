import type { Effect } from '../../../../runtime/audio/effect.ts';
import type { Tune } from '../../../../runtime/audio/tune.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Collage } from '../../../../runtime/canvas/sprites.ts';
import type { FieldShape } from '../../../../sim/field.ts';
import type { Seat } from '../../../../sim/game.ts';
import type { Residents } from '../../art/residents.ts';
import type { Scenery } from '../../art/types.ts';
import type { Layer } from '../../view/layers.ts';
import type { Moment } from '../../view/moment.ts';
import type { Named } from '../../words/index.ts';
import type { AdventureEvent } from '../rules/events.ts';
import { planFor, type Plan } from '../rules/plan.ts';
import type { Script, Stop } from '../rules/script.ts';
import { createAdventureState, type AdventureState, type Flier } from '../rules/state.ts';

export interface NamedStop<Written extends Script = Script> extends Stop<Written> {
  id: Named<'stops'>;
  /** A time on its clock that shows what is new here. Its card has that moment's picture. */
  twistAt: number;
}

/** A land's things by `look`. Those that an order can ask for have a name. `unlit` is any treat in the dark. */
export type Looks = Record<string, { picture: string; name?: Named<'treats'> }>;

/** What a stage has a screen reader say. */
export type Notice = Named<'notices'>;

/** How a stop looks and sounds, beyond its goal and its baskets. */
export interface Stage extends Pick<Layer, 'far' | 'behind' | 'before'> {
  /** The land in this stop's light. */
  backdrop: string | Collage;
  /** In place of the land's own, where some should be away. */
  residents?: Residents;
  ambience?: Scenery['ambience'];
  /** All that it draws, apart from its land's looks and classic pictures. */
  pictures: readonly string[];
  /** In place of the spotlight's beam. */
  spot?: string;
  /** For a thing that is more than one picture, such as a bat. Returns whether it drew it. */
  drawFlier?: (painter: Painter, moment: Moment, flier: Flier) => boolean;
  /** Called after each tick. It may return sounds that follow the clock and no event, such as a beat. */
  update?: (events: readonly AdventureEvent[], now: number) => readonly Effect[] | void;
  /** In place of the usual sound, or of silence. */
  soundFor?: (event: AdventureEvent) => Effect | undefined;
  noticeFor?: (event: AdventureEvent) => Notice | undefined;
  /** Called after each tick, for those that follow the clock and no event, such as the wind's. */
  noticesDue?: () => readonly Notice[];
  /** In place of the land's. */
  tune?: Tune;
}

export interface OpenStop {
  plan: Plan;
  state: AdventureState;
  stage: Stage;
}

/** Begins a try at one of a land's stops. */
export type OpenLand = (id: string, shape: FieldShape, seats: readonly Seat[]) => OpenStop;

/** Joins a land's stops to its stage, which alone knows what the land adds to a script. */
export function landOf<Written extends Script>(
  stops: readonly Stop<Written>[],
  createStage: (plan: Plan<Written>, state: AdventureState) => Stage,
): OpenLand {
  return (id, shape, seats) => {
    const stop = stops.find((each) => each.id === id);
    if (!stop) throw new Error(`This land has no stop called ${id}.`);
    const plan = planFor(stop, shape, seats);
    const state = createAdventureState(shape, seats);
    return { plan, state, stage: createStage(plan, state) };
  };
}

/** The stop's clock at the instant that a frame shows. */
export const clockOf = ({ level }: Plan, { clock, isOver }: AdventureState, { lag }: Moment) =>
  isOver ? clock : clock - lag * level.pace;
