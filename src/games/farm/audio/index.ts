import type { Effect } from '../../../runtime/audio/effect.ts';
import type { Tune } from '../../../runtime/audio/tune.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { FarmHud } from '../rules/hud.ts';
import { weatherOf } from '../rules/waves.ts';
import * as garden from './garden.ts';
import * as guests from './guests.ts';
import * as progress from './progress.ts';
import { DAY_TUNE } from './tunes/day.ts';
import { EVENING_TUNE } from './tunes/evening.ts';
import { RAIN_TUNE } from './tunes/rain.ts';
import { SHOP_TUNE } from './tunes/shop.ts';

/** All in C major or A minor, so that effects on C, D, E, G and A suit every one. */
export const TUNES: Record<'day' | 'rain' | 'evening' | 'shop', Tune> = {
  day: DAY_TUNE,
  rain: RAIN_TUNE,
  evening: EVENING_TUNE,
  shop: SHOP_TUNE,
};

export function tuneOf({ isShopping, phase, isDusk, wave }: FarmHud): Tune {
  if (isShopping || phase === 'choosing') return TUNES.shop;
  if (isDusk) return TUNES.evening;
  return weatherOf(wave) === 'shower' ? TUNES.rain : TUNES.day;
}

export function soundFor(event: FarmEvent): Effect | null {
  switch (event.type) {
    case 'arrived':
      return null;
    case 'stepped':
      return garden.STEP;
    case 'shrugged':
      return garden.SHRUG;
    case 'kindChosen':
    case 'tickled':
      return garden.kindSound(event.kind);
    case 'planted':
      return garden.PLANT;
    case 'dug':
      return garden.DIG;
    case 'thirsty':
      return garden.thirstSound(event.plot);
    case 'watered':
      return garden.POUR;
    case 'wateredTogether':
      return garden.RAINBOW;
    case 'joined':
      return garden.HELLO;
    case 'left':
      return garden.GOODBYE;
    case 'sprouted':
      return garden.SPROUT;
    case 'bloomed':
      return garden.bloomSound(event.kind, event.isRare);
    case 'sparkled':
      return garden.sparkleSound(event.plot);
    case 'visitorLanded':
      return garden.FLUTTER;
    case 'visitorGreeted':
      return garden.GREETING;
    case 'guestAsked':
      return guests.askingSound(event.guest);
    case 'guestDeclined':
      return guests.NO_THANKS;
    case 'guestSettled':
      return guests.thanksSound(event.guest);
    case 'guestLeft':
      return guests.FAREWELL;
    case 'homeSparkled':
      return progress.FROM_HOME;
    case 'presentGiven':
      return progress.PRESENT;
    case 'rainBegan':
      return garden.SHOWER;
    case 'duskFell':
      return garden.DUSK;
    case 'waveStarted':
      return progress.MOTTO;
    case 'mixGrew':
      return progress.mixSound(event.kinds);
    case 'starEarned':
      return progress.starSound(event.stars);
    case 'countdown':
      return progress.countdownSound(event.secondsLeft);
    case 'waveEnded':
      return event.won ? progress.WELL_DONE : progress.NEVER_MIND;
    case 'bought':
      return progress.TILL;
    case 'refunded':
      return progress.REFUND;
  }
}
