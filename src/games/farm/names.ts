import type { Guest } from './rules/guests.ts';
import type { Kind } from './rules/kinds.ts';
import type { Tool } from './rules/tools.ts';
import type { Weather } from './rules/waves.ts';

export const KIND_WORDS: Record<Kind, { name: string; role: string; about: string }> = {
  daisy: { name: 'Daisy', role: 'Friendly', about: 'Sparkles more for each other kind in the garden.' },
  tulip: {
    name: 'Tulip',
    role: 'Quick',
    about: 'Grows in a blink. Butterflies love it, and bring big gifts.',
  },
  cactus: { name: 'Cactus', role: 'Drought-proof', about: 'Hardly ever thirsty, even on a hot day.' },
  bluebell: { name: 'Bluebell', role: 'Dewy', about: 'Flowers beside it stay watered twice as long.' },
  rose: { name: 'Rose', role: 'Rich but thirsty', about: 'Heaps of sparkles, but it always wants a drink.' },
  lavender: { name: 'Lavender', role: 'Helpful', about: 'Flowers beside it make a third more sparkles.' },
  sunflower: {
    name: 'Sunflower',
    role: 'Loves the sun',
    about: 'Heaps of sparkles by day. It dozes at dusk.',
  },
  moonflower: {
    name: 'Moonflower',
    role: 'Blooms at dusk',
    about: 'Dozes by day. At dusk it outshines them all.',
  },
};

export const TOOL_WORDS: Record<Tool, { name: string; about: string }> = {
  boots: { name: 'Fast boots', about: 'Hurry from plot to plot.' },
  can: { name: 'Big can', about: 'Every drink lasts longer.' },
  charm: { name: 'Lucky charm', about: 'Rare colours bloom more often.' },
};

export const WEATHER_WORDS: Record<Weather, { name: string; twist: string }> = {
  morning: { name: 'Dewy Morning', twist: 'The dew makes every drink last.' },
  shower: { name: 'Spring Showers', twist: 'When it rains, everything gets a drink.' },
  butterflies: { name: 'Butterfly Day', twist: 'Walk over to a butterfly for a gift.' },
  heat: { name: 'Hot Day', twist: 'Flowers get thirsty sooner.' },
  sunset: { name: 'Golden Sunset', twist: 'Dusk comes early.' },
  fireflies: { name: 'Firefly Night', twist: 'Dusk all wave. Fireflies bring gifts.' },
};

export const GUEST_WORDS: Record<Guest, { hello: string; wish: string; thanks: string }> = {
  mole: {
    hello: 'A mole!',
    wish: 'Which flower is his treasure under?',
    thanks: 'You found the treasure!',
  },
  frog: {
    hello: 'A singing frog!',
    wish: 'Pick a flower to sparkle double.',
    thanks: 'The frog sings to your flower.',
  },
  bee: { hello: 'A hungry bee!', wish: 'Find the flower that she wants.', thanks: 'The bee has a sip.' },
  cloud: {
    hello: 'A little cloud!',
    wish: 'Pick a flower for it to water.',
    thanks: 'The cloud waters your flower.',
  },
  hedgehog: {
    hello: 'A sleepy hedgehog!',
    wish: 'Pick a flower to share his nap.',
    thanks: 'The hedgehog and your flower have a nap.',
  },
  glowworm: {
    hello: 'A glow-worm!',
    wish: 'Pick a flower. She lights up three.',
    thanks: 'The glow-worm lights your flowers.',
  },
};
