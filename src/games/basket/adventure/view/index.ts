import { createParticles } from '../../../../runtime/canvas/particles.ts';
import type { View } from '../../../../runtime/run.ts';
import { LAND_ART } from '../../art/index.ts';
import type { Scenery } from '../../art/types.ts';
import type { Land } from '../../lands.ts';
import { nearestBasket } from '../../rules/basket.ts';
import type { RoundName } from '../../rules/modes.ts';
import type { Thing } from '../../rules/state.ts';
import { createView } from '../../view/index.ts';
import type { Layer, Staging } from '../../view/layers.ts';
import type { Look } from '../../view/looks.ts';
import { drawShadow, drawThing } from '../../view/things.ts';
import { GOAL_PICTURES } from '../art/index.ts';
import { looksOf } from '../lands/index.ts';
import type { OpenStop } from '../lands/land.ts';
import { isClassic, type AdventureEvent } from '../rules/events.ts';
import { boonLayer } from './boons.ts';
import { flourishesOf, signsOf } from './effects.ts';
import { goalLayer } from './goals.ts';

const LOOKS: Record<RoundName, Look> = {
  endless: { thingSize: 1, showsPoints: false },
  picnic: { thingSize: 1.2, showsPoints: false },
};

/** Goals that want some treats and not others, which have to be told apart at a glance. */
const CHOOSY = new Set(['only', 'orders']);

/** A classic round's view, with the land's stage and the goal laid over it. */
export function createStopView(
  { plan, state, stage }: OpenStop,
  land: Land,
  scenery: Scenery,
  worn: Pick<Staging, 'outfits' | 'layers'> = {},
): View<AdventureEvent> {
  const { script, errand } = plan;
  const signs = createParticles();
  const flourishes = createParticles();
  const particles: Layer = {
    behind: (painter, { time, isMotionReduced }) => isMotionReduced || flourishes.draw(painter, time),
    before: (painter, { time }) => signs.draw(painter, time),
  };
  const lightOn = (thing: Thing) => script.light?.(state.clock, thing, state.baskets) ?? 1;

  function guideTo(seat: number): number | undefined {
    const basket = state.baskets[seat];
    const treat = state.things.find(
      (flier) =>
        flier.kind === 'treat' &&
        flier.y > 0 &&
        errand.wants(state, flier) &&
        nearestBasket(state.baskets, flier.x) === basket,
    );
    const x = errand.placeFor?.(state, seat, state.clock) ?? treat?.x;
    return basket && x !== undefined && Math.abs(x - basket.x) > 60 ? x : undefined;
  }

  const view = createView(
    state,
    land,
    { ...scenery, ambience: stage.ambience ?? scenery.ambience },
    plan.shape,
    {
      art: {
        ...LAND_ART[land],
        residents: stage.residents ?? LAND_ART[land].residents,
        looks: looksOf(land),
      },
      backdrop: stage.backdrop,
      look: LOOKS[state.round],
      outfits: worn.outfits,
      layers: [
        { ...stage, update: undefined },
        goalLayer(plan, state, stage.spot),
        ...(worn.layers ?? []),
        boonLayer(state),
        particles,
      ],
      guideTo,
      drawShadow: (painter, moment, thing) => lightOn(thing) > 0.5 && drawShadow(painter, moment, thing),
      drawThing(painter, moment, flier) {
        if (CHOOSY.has(script.goal.kind) && flier.kind === 'treat' && errand.wants(state, flier)) {
          const pose = { size: moment.look.thingSize, alpha: lightOn(flier), isUnsmoothed: true };
          painter.sprite(
            GOAL_PICTURES.glow,
            flier.x - flier.speedX * moment.lag,
            flier.y - flier.speed * moment.lag,
            pose,
          );
        }
        if (!stage.drawFlier?.(painter, moment, flier)) drawThing(painter, moment, flier);
      },
    },
  );

  return {
    ...view,
    update(events, now) {
      view.update(events.filter(isClassic), now);
      signs.sweep(now);
      flourishes.sweep(now);
      for (const event of events) {
        signs.add(signsOf(event, plan, state), now);
        flourishes.add(flourishesOf(event, state), now);
      }
    },
  };
}
