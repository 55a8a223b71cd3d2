import type { Prize } from '../prizes.ts';
import bunny from './hats/bunny.svg';
import chef from './hats/chef.svg';
import crown from './hats/crown.svg';
import garland from './hats/garland.svg';
import party from './hats/party.svg';
import pirate from './hats/pirate.svg';
import propeller from './hats/propeller.svg';
import dragon from './pets/dragon.svg';
import duckling from './pets/duckling.svg';
import kitten from './pets/kitten.svg';
import penguin from './pets/penguin.svg';
import puppy from './pets/puppy.svg';
import snail from './pets/snail.svg';
import tortoise from './pets/tortoise.svg';
import bubbles from './trails/bubbles.svg';
import butterflies from './trails/butterflies.svg';
import daisies from './trails/daisies.svg';
import hearts from './trails/hearts.svg';
import paws from './trails/paws.svg';
import rainbows from './trails/rainbows.svg';
import snow from './trails/snow.svg';
import bee from './weaves/bee.svg';
import berry from './weaves/berry.svg';
import gold from './weaves/gold.svg';
import night from './weaves/night.svg';
import rainbow from './weaves/rainbow.svg';
import scales from './weaves/scales.svg';
import sea from './weaves/sea.svg';

/** A weave is a whole body. A pet faces right and stands on its picture's foot. A trail is one of its marks. */
export const PRIZE_PICTURES: Record<Prize['id'], string> = {
  bunny,
  chef,
  crown,
  garland,
  party,
  pirate,
  propeller,
  dragon,
  duckling,
  kitten,
  penguin,
  puppy,
  snail,
  tortoise,
  bubbles,
  butterflies,
  daisies,
  hearts,
  paws,
  rainbows,
  snow,
  bee,
  berry,
  gold,
  night,
  rainbow,
  scales,
  sea,
};

/** The trails that drift upward. The rest stay on the ground. */
export const FLOATING: readonly string[] = [bubbles, butterflies, hearts, snow];
