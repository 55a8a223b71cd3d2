import { useDownload } from '../../../shell/play/use-download.ts';
import { nth } from '../../../sim/lists.ts';
import { clamp } from '../../../sim/math.ts';
import { LOOKS } from '../art/looks/index.ts';
import { tileAt, type Room, type Section } from '../rules/room/room.ts';
import { TILE } from '../rules/tuning.ts';
import { GROUNDS } from '../view/ground/grounds.ts';
import { postcardsOf } from './postcards.ts';

/** Each card's sky glows in another colour than its neighbours', in rows of three or of five. */
const GLOWS = ['#ff9ec4', '#7fd8ff', '#ffd27a', '#8fe8c8', '#c9a8ff', '#ff9f7a', '#9fb4ff'];
const SPAN = 14 * TILE;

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

/** A postcard of a section: what it is known by, in front of the ground where that is found. */
export function SectionPicture({ room, index }: { room: Room; index: number }) {
  const section = nth(room.sections, index);
  const { pictures = [], middle = section.checkpoint } = postcardsOf(room)[index] ?? {};
  const { trim, edging, depths, shelf } = GROUNDS[room.look];
  const sky = useDownload(LOOKS[room.look])?.backdrop.sky[1] ?? 'var(--night)';
  const is = (tile: string) => (column: number, row: number) => tileAt(room, column, row) === tile;
  const isGround = is('solid');
  const ground = pathOf(section, SQUARE, isGround);
  const surface = pathOf(section, TOP, (column, row) => isGround(column, row) && !isGround(column, row - 1));
  const groundColour = edging?.base ?? depths;
  const left = clamp(middle.x - SPAN / 2, section.left, section.right - SPAN);
  const top = clamp(middle.y - SPAN * 0.6, section.top, section.bottom - SPAN);

  return (
    <span className="dda-card-picture dda-postcard">
      <svg
        viewBox={`${left} ${top} ${SPAN} ${SPAN}`}
        style={{
          background: `radial-gradient(circle, #fff6e6, ${GLOWS[index % GLOWS.length]} 45%, ${sky} 130%)`,
        }}
        strokeLinejoin="round"
        strokeLinecap="round"
        aria-hidden
      >
        <g opacity={0.6}>
          <path d={pathOf(section, TOP, is('shelf'))} stroke={shelf.base} strokeWidth={18} />
          <path d={ground} fill={groundColour} stroke={groundColour} strokeWidth={24} />
          <path d={surface} stroke={trim.base} strokeWidth={32} />
        </g>
      </svg>
      {pictures.map((picture) => (
        <img key={picture} src={picture} alt="" />
      ))}
    </span>
  );
}
