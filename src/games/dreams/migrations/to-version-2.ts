import * as v from 'valibot';
import { migration } from '../../../runtime/saves/format.ts';

// Version 1 knew a section by its name and a star by its number. These tables are the rooms as they were
// then, and never change with them.

const SECTIONS: Record<string, [name: string, id: string][]> = {
  hub: [
    ['Out of bed', 'bed'],
    ['Cloud pillows', 'pillows'],
    ['Pillow fight', 'pillow-fight'],
    ['The three doors', 'doors'],
  ],
  gaps: [
    ['The Edge of the Quilt', 'edge'],
    ['The Night Ferry', 'ferry'],
    ['A String of Pearls', 'pearls'],
    ['Huff and Puff', 'wind'],
    ['Cloud Sailing', 'sailing'],
    ['Up the Chimneys', 'chimneys'],
    ['Pea Soup', 'fog'],
    ['Under the Covers', 'covers'],
    ['The Great Bedstead', 'bedstead'],
  ],
  tower: [
    ['The bottom bunk', 'bunk'],
    ['Bouncing in the mist', 'mist'],
    ['Mind the crumbs', 'crumbs'],
    ['The sun gate', 'sun'],
    ['The moon gate', 'moon'],
    ['Nothing but air', 'air'],
    ['High hook, low hook', 'hooks'],
    ['Crumble and bounce', 'bounce'],
    ['The lid of the tin', 'lid'],
  ],
  fight: [
    ['Dust bunnies', 'dust'],
    ['The sock pit', 'socks'],
    ['Night lights', 'lights'],
    ['The toy fort', 'fort'],
    ['The train set', 'train'],
    ['The lost slipper', 'slipper'],
    ['Loose floorboards', 'boards'],
    ['The darkest corner', 'corner'],
  ],
  lair: [['The stolen blanket', 'blanket']],
};

const STARS: Partial<Record<string, { room: string; id: string; section: string }>> = {
  'gaps-0': { room: 'gaps', id: 'lift', section: 'ferry' },
  'gaps-1': { room: 'gaps', id: 'crown', section: 'pearls' },
  'gaps-2': { room: 'gaps', id: 'shelf', section: 'covers' },
  'tower-0': { room: 'tower', id: 'rafters', section: 'mist' },
  'tower-1': { room: 'tower', id: 'jar', section: 'crumbs' },
  'tower-2': { room: 'tower', id: 'airlock', section: 'moon' },
  'fight-0': { room: 'fight', id: 'nook', section: 'socks' },
  'fight-1': { room: 'fight', id: 'cellar', section: 'fort' },
  'fight-2': { room: 'fight', id: 'floor', section: 'boards' },
};

const Version1 = v.object({
  room: v.string(),
  checkpoints: v.record(v.string(), v.string()),
  keys: v.array(v.string()),
  stars: v.array(v.string()),
  cracks: v.number(),
  ticks: v.number(),
});

/** Version 1 kept only the last lamp touched in each room, so how far he had been is inferred. */
export const TO_VERSION_2 = migration(Version1, ({ room, checkpoints, keys, stars, cracks, ticks }) => {
  const found = stars.flatMap((star) => STARS[star] ?? []);
  const hasLeftHub =
    room !== 'hub' || keys.length + stars.length > 0 || Object.keys(checkpoints).some((id) => id !== 'hub');
  const reached: string[] = [];
  const won: string[] = [];

  for (const [place, sections] of Object.entries(SECTIONS)) {
    const ids = sections.map(([, id]) => `${place}/${id}`);
    const isCrossed = keys.includes(place) || (place === 'hub' && hasLeftHub);
    const furthest = sections.findLastIndex(
      ([name, id]) =>
        isCrossed ||
        name === checkpoints[place] ||
        found.some((star) => star.room === place && star.section === id),
    );
    if (furthest < 0) continue;
    reached.push(...ids.slice(0, furthest + 1));
    won.push(...(isCrossed ? ids : ids.slice(0, furthest)));
  }

  const [, lamp] = SECTIONS[room]?.find(([name]) => name === checkpoints[room]) ?? [];
  return {
    room,
    checkpoint: lamp ? `${room}/${lamp}` : null,
    reached,
    won,
    keys,
    // A star of an edited room has no id to go to, and is still counted.
    stars: stars.map((star) => (STARS[star] ? `${STARS[star].room}/${STARS[star].id}` : star)),
    padlocks: keys.length,
    cracks,
    isFinished: false,
    ticks,
  };
});
