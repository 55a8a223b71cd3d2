import { useDownload } from '../../../shell/play/use-download.ts';
import { contains } from '../../../sim/box.ts';
import { TERROR_ICON } from '../art/characters/index.ts';
import { NIGHTMARE_ICONS } from '../art/characters/nightmares/icons/index.ts';
import { LOOKS } from '../art/looks/index.ts';
import { HINT_PICTURES, THINGS } from '../art/things/index.ts';
import { tileAt, type MarkerKind, type Room, type Section, type Tile } from '../rules/room/room.ts';
import { TILE } from '../rules/tuning.ts';
import { GROUNDS } from '../view/ground/grounds.ts';

/** The tiles that a section is known by, in the order of painting, and each one's colour. */
const COLOURS = {
  fog: '#e9dcff66',
  windLeft: '#bfeaff44',
  windRight: '#bfeaff44',
  updraft: '#bfeaff66',
  thorns: '#1d1238',
  mattress: '#ff7fae',
  biscuit: '#ffd08a',
  toyBlock: '#ff8f7a',
  beltLeft: '#32b0ac',
  beltRight: '#32b0ac',
  sunGate: '#ffd84a',
  moonGate: '#bcd8ff',
  moonflower: '#ffc0e8',
  shadow: '#4838a0',
} satisfies Partial<Record<Tile, string>>;

/** Larger than life, to be seen at this size. Sizes are in tiles. */
const LANDMARKS: Partial<Record<MarkerKind, { pictures: string[]; size: number }>> = {
  checkpoint: { pictures: [THINGS.lamp, THINGS.lampLit], size: 5 },
  hook: { pictures: [THINGS.hook], size: 3 },
  bell: { pictures: [HINT_PICTURES.bells], size: 3.4 },
  hoop: { pictures: [THINGS.ball], size: 2.6 },
  seeSaw: { pictures: [HINT_PICTURES['see-saw']], size: 6 },
  bed: { pictures: [THINGS.bed], size: 4 },
  moth: { pictures: [HINT_PICTURES.moth], size: 3 },
  bear: { pictures: [HINT_PICTURES.bear], size: 6 },
  cloudPickup: { pictures: [THINGS.refill], size: 2.4 },
  terror: { pictures: [TERROR_ICON], size: 2.4 },
  bigTerror: { pictures: [TERROR_ICON], size: 3.4 },
  train: { pictures: [HINT_PICTURES.train], size: 5 },
  guard: { pictures: [NIGHTMARE_ICONS.guard], size: 3 },
  gobbler: { pictures: [NIGHTMARE_ICONS.gobbler], size: 3 },
  tiptoe: { pictures: [NIGHTMARE_ICONS.tiptoe], size: 3 },
};

const SQUARE = `h${TILE}v${TILE}h${-TILE}z`;
const TOP = `m0 7h${TILE}`;

/** A path with a shape at the corner of each of a section's tiles that passes a test. */
function pathOf(section: Section, shape: string, test: (column: number, row: number) => boolean): string {
  let path = '';
  for (let y = section.top; y < section.bottom; y += TILE) {
    for (let x = section.left; x < section.right; x += TILE)
      if (test(x / TILE, y / TILE)) path += `M${x} ${y}${shape}`;
  }
  return path;
}

/** A postcard of a section from its lamp onward, drawn from its tiles. */
export function SectionPicture({ room, section }: { room: Room; section: Section }) {
  const { left, top, right, bottom } = section;
  const { trim, edging, shelf } = GROUNDS[room.look];
  const sky = useDownload(LOOKS[room.look])?.backdrop.sky;
  const is = (tile: string) => (column: number, row: number) => tileAt(room, column, row) === tile;
  const isGround = is('solid');
  const ground = pathOf(section, SQUARE, isGround);
  const surface = pathOf(section, TOP, (column, row) => isGround(column, row) && !isGround(column, row - 1));
  const groundColour = edging?.light ?? trim.accent;

  return (
    <svg
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      preserveAspectRatio="xMinYMax slice"
      style={{ background: sky ? `linear-gradient(${sky.join()})` : 'var(--night)' }}
      strokeLinejoin="round"
      strokeLinecap="round"
      aria-hidden
    >
      {Object.entries(COLOURS).map(([tile, colour]) => (
        <path key={tile} d={pathOf(section, SQUARE, is(tile))} fill={colour} />
      ))}
      <path d={pathOf(section, TOP, is('shelf'))} stroke={shelf.base} strokeWidth={18} />
      <path d={ground} stroke="#33224a" strokeWidth={44} />
      <path d={ground} fill={groundColour} stroke={groundColour} strokeWidth={24} />
      <path d={surface} stroke={trim.base} strokeWidth={32} />
      {room.markers.map(({ kind, x, y }) => {
        const thing = LANDMARKS[kind];
        if (!thing || !contains(section, { x, y })) return null;
        const size = thing.size * TILE;
        return thing.pictures.map((picture, layer) => (
          <image
            key={`${x} ${y} ${layer}`}
            href={picture}
            x={x - size / 2}
            y={y + TILE / 2 - size}
            width={size}
            height={size}
          />
        ));
      })}
    </svg>
  );
}
