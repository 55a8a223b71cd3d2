import { drawAmbient } from '../../../runtime/canvas/ambience.ts';
import { frameField } from '../../../runtime/canvas/framing.ts';
import { createLife } from '../../../runtime/canvas/life.ts';
import { createParticles } from '../../../runtime/canvas/particles.ts';
import { createRecentEvents } from '../../../runtime/canvas/recent-events.ts';
import type { View } from '../../../runtime/run.ts';
import type { FieldShape } from '../../../sim/field.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { nth } from '../../../sim/lists.ts';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import { GIANTS, outfitsFor } from '../art/together/index.ts';
import type { Scenery } from '../art/types.ts';
import type { Land } from '../lands.ts';
import type { BasketEvent } from '../rules/events.ts';
import type { BasketState, Thing } from '../rules/state.ts';
import { isStill } from '../rules/timers.ts';
import { drawBasketBack, drawBasketFront } from './basket.ts';
import { animate, createCharacter, isHit, notice } from './character.ts';
import { seatAt } from './claims.ts';
import { flourishesOf, signsOf } from './effects.ts';
import { drawGiant, drawPlaces } from './giants.ts';
import { drawGuide } from './guide.ts';
import type { Staging } from './layers.ts';
import { LOOKS } from './looks.ts';
import type { Moment } from './moment.ts';
import { drawPicnic, drawServings } from './picnic.ts';
import { drawLastSeconds, drawShield } from './shield.ts';
import { drawGap, drawShadow, drawThing } from './things.ts';

const SHAKE = { units: 9, seconds: 0.35 };
/** The score's distance from the top of the canvas, near enough at any size. */
const COUNTER_Y = 36;
/** A touch under which a basket has not moved for this long is a palm, and no longer somebody steering. */
const RESTING_SECONDS = 3;

export function createView<Falling extends Thing>(
  state: Omit<BasketState, 'things'> & { things: Falling[] },
  land: Land,
  scenery: Scenery,
  shape: FieldShape,
  staging: Staging<Falling> = {},
): View<BasketEvent> {
  const { field } = state;
  const { art = LAND_ART[land], look = LOOKS[state.round], layers = [] } = staging;
  const giant = GIANTS[land].picture;
  const outfits = staging.outfits ?? outfitsFor(state.baskets.length, HATS[land]);
  const characters = state.baskets.map((basket) => createCharacter(basket, nth(outfits, basket.seat)));
  const backToFront = [...characters].reverse();
  const recent = createRecentEvents<BasketEvent>();
  const life = createLife();
  const signs = createParticles();
  const flourishes = createParticles();
  const setting = {
    state,
    art,
    look,
    giant,
    confetti: scenery.confetti,
    counter: { x: field.width / 2, y: COUNTER_Y },
  };
  let clock = 0;

  return {
    projection: (size) => frameField(field, size),
    tap: life.tap,
    seatAt: (point, isTouching) =>
      seatAt(
        state,
        point,
        isTouching,
        ({ seat }) => clock - (characters[seat]?.movedAt ?? 0) < RESTING_SECONDS,
      ),

    update(events, now) {
      clock = now;
      recent.note(events, now);
      signs.sweep(now);
      flourishes.sweep(now);
      for (const event of events) {
        signs.add(signsOf(event, setting), now);
        flourishes.add(flourishesOf(event, setting), now);
      }
      for (const character of characters) {
        notice(character, events, art, now);
        animate(character, state, now);
      }
      for (const layer of layers) layer.update?.(characters, now);
    },

    draw(painter, { blend, isMotionReduced }, time) {
      const projection = frameField(field, painter.context.canvas);
      // The next tick's particles set out for where the score is seen to be.
      setting.counter.y = COUNTER_Y - projection.y / projection.scale;
      const lag = isStill(state) ? 0 : (1 - blend) * TICK_SECONDS;
      const moment: Moment = { state, art, look, giant, characters, time, lag, recent, isMotionReduced };

      painter.backdrop(staging.backdrop ?? art.backdrop[shape], -field.margin.side, -field.margin.top);
      life.begin(time, isMotionReduced);
      for (const resident of art.residents[shape].creatures) {
        const { x, y, scale } = resident;
        life.draw(painter, resident, x - field.margin.side, y - field.margin.top, { size: scale });
      }
      for (const ambient of scenery.ambience[shape])
        drawAmbient(painter, field, isMotionReduced ? 0 : time, ambient, life);
      for (const layer of layers) layer.far?.(painter, moment);

      const shake = isMotionReduced
        ? 0
        : Math.max(1 - recent.since(time, isHit) / SHAKE.seconds, 0) * SHAKE.units;
      painter.context.translate(Math.sin(time * 70) * shake, Math.cos(time * 55) * shake * 0.5);

      for (const layer of layers) layer.behind?.(painter, moment);
      drawPicnic(painter, moment, scenery.guests, life);
      for (const gap of state.gaps) drawGap(painter, moment, gap);
      for (const thing of state.things) (staging.drawShadow ?? drawShadow)(painter, moment, thing);
      for (const each of state.giants) drawPlaces(painter, moment, each);
      for (const basket of state.baskets) drawShield(painter, moment, basket);
      for (const each of state.giants) drawGiant(painter, moment, each);
      for (const character of backToFront) {
        drawBasketBack(painter, moment, character);
        // The whole of it is behind the other.
        if (character.tiptoe > 0) drawBasketFront(painter, moment, character);
      }
      // Confetti goes behind what falls, so that it never hides poison.
      if (!isMotionReduced) flourishes.draw(painter, time);
      for (const thing of state.things) (staging.drawThing ?? drawThing)(painter, moment, thing);
      for (const character of backToFront)
        if (character.tiptoe === 0) drawBasketFront(painter, moment, character);
      drawServings(painter, moment);
      for (const layer of layers) layer.before?.(painter, moment);
      signs.draw(painter, time);
      for (const character of characters) {
        drawGuide(painter, moment, character, staging.guideTo);
        drawLastSeconds(painter, moment, character.basket);
      }
    },
  };
}
