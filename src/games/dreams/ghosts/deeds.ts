import { distance } from '../../../sim/box.ts';
import { toTicks } from '../../../sim/game.ts';
import { isBeatBlock } from '../rules/clocks/beat.ts';
import { isTurned } from '../rules/clocks/mirror.ts';
import { KINDS } from '../rules/nightmares/kinds.ts';
import { isHooked, isRiding } from '../rules/player/clouds.ts';
import { hooksIn } from '../rules/room/mechanisms.ts';
import { tileUnder, type Marker, type SignHint, type Tile } from '../rules/room/room.ts';
import type { DreamState, Nightmare, NightmareKind, Player } from '../rules/state.ts';
import { CLOUD_SECONDS, CLOUDS, TILE } from '../rules/tuning.ts';
import { mothsIn } from '../rules/woods/moths.ts';

// What each sign says, as something that can be seen done. The same deed tells the bot what to record, where to cut
// a ghost's act, and when a player has no more need of it.

type Step = (state: DreamState, player: Player, sign: Marker) => boolean;

interface Deed {
  /** Each has to hold for a moment, in this order. */
  steps: readonly Step[];
  /** Most players do it unasked, so its ghost comes only to one who hesitates. */
  isEasy?: true;
  /** It is done to a nightmare of this kind, or of any. */
  foe?: NightmareKind | 'any';
}

const isIn =
  (...tiles: Tile[]): Step =>
  ({ level }, { x, y }) =>
    tiles.includes(tileUnder(level.room, { x, y: y - 1 }));
const all =
  (...steps: Step[]): Step =>
  (...sight) =>
    steps.every((step) => step(...sight));
const not =
  (step: Step): Step =>
  (...sight) =>
    !step(...sight);
const isBeyond =
  (tiles: number): Step =>
  (_, player, sign) =>
    player.footing !== null && distance(player, sign) > tiles * TILE;
const some =
  (test: (nightmare: Nightmare, player: Player) => boolean): Step =>
  ({ level }, player, sign) =>
    level.nightmares.some((nightmare) => nightmare.section === sign.section && test(nightmare, player));
const isBopped = ({ kind, health }: Nightmare) => health < KINDS[kind].health;
const hasBopped = (kind: NightmareKind) => some((each) => each.kind === kind && isBopped(each));

const isAloft: Step = (_, { footing }) => footing === null;
const isOnCloud: Step = (_, { footing }) => footing?.on === 'cloud';
/** For long enough to be seen staying. */
const hasStayedOnCloud: Step = ({ level }, player) =>
  level.clouds.some((cloud) => isRiding(player, cloud) && cloud.ticksLeft < toTicks(CLOUD_SECONDS - 1));
const isOnHook: Step = ({ level }, player) =>
  level.clouds.some((cloud) => cloud.isHooked && isRiding(player, cloud));
const isInWind = isIn('windLeft', 'windRight');
const isGateOpen: Step = ({ level }, _, sign) => level.gates[sign.section]?.sunGate ?? false;
const hasFilledHook: Step = ({ level }, _, sign) =>
  hooksIn(level.room)[sign.section]?.some((hook) => isHooked(level, hook)) ?? false;
const hasSmashed: Step = ({ level: { broken, room } }, player) =>
  broken.some((index) => Math.abs((index % room.columns) * TILE - player.x) < 3 * TILE);

const standsOn =
  (test: (tile: Tile) => boolean): Step =>
  ({ level }, { x, y, footing }) =>
    footing?.on === 'tile' && test(tileUnder(level.room, { x, y: y + 1 }));
const isOverturned: Step = ({ level }) => isTurned(level.room);
const hasWokenMoth: Step = ({ level }, _, sign) =>
  mothsIn(level.room).some(
    ({ section }, index) => section === sign.section && level.woods.moths[index] !== null,
  );
const isChased: Step = ({ level }) => level.woods.bears.some(({ mode }) => mode === 'chasing');

const DEEDS: Partial<Record<SignHint, Deed>> = {
  run: { steps: [isBeyond(4.5)], isEasy: true },
  jump: { steps: [(_, { footing, y }, sign) => footing !== null && y < sign.y], isEasy: true },
  swing: { steps: [(...sight) => hasSmashed(...sight) || some(isBopped)(...sight)], isEasy: true },
  door: { steps: [({ passage, asking }) => Boolean(passage?.to ?? asking)], isEasy: true },
  cloud: { steps: [isOnCloud], isEasy: true },
  chain: { steps: [all(isOnCloud, (_, { cloudsLeft }) => cloudsLeft < CLOUDS - 1)], isEasy: true },
  refill: { steps: [(_, { taken }) => Object.keys(taken).length > 0] },
  wind: { steps: [all(isAloft, isInWind)] },
  ride: { steps: [all(hasStayedOnCloud, isInWind)] },
  updraft: { steps: [isIn('updraft')] },
  fog: { steps: [isIn('fog'), not(isIn('fog'))] },
  hook: { steps: [hasFilledHook] },
  hooks: { steps: [hasFilledHook, isGateOpen] },
  oldest: { steps: [hasFilledHook, not(hasFilledHook)] },
  refuge: {
    foe: 'any',
    steps: [
      all(
        isOnCloud,
        some(({ x, y }, player) => y > player.y && Math.abs(x - player.x) < 2 * TILE),
      ),
    ],
  },
  bat: { foe: 'drone', steps: [({ level }) => level.shots.some(({ isBatted }) => isBatted)] },
  stomp: { foe: 'any', steps: [some(({ mode }) => mode === 'flattened')] },
  guard: { foe: 'guard', steps: [hasBopped('guard')] },
  gobbler: {
    foe: 'gobbler',
    steps: [some((each) => each.kind === 'gobbler' && (each.mode === 'attacking' || isBopped(each)))],
  },
  tiptoe: { foe: 'tiptoe', steps: [hasBopped('tiptoe')] },
  train: { steps: [(_, { footing }) => footing?.on === 'train', some(({ lift }) => lift > 0)] },
  dark: { steps: [isOnCloud] },
  moonflower: { steps: [standsOn((tile) => tile === 'moonflower')] },
  shadow: { steps: [standsOn((tile) => tile === 'shadow')] },
  moth: { steps: [hasWokenMoth, isBeyond(8)] },
  dazzle: { foe: 'tiptoe', steps: [hasBopped('tiptoe')] },
  bear: { steps: [isChased] },
  hourglass: { steps: [isOverturned] },
  'tick-tock': { steps: [standsOn(isBeatBlock)] },
  tip: { steps: [isOverturned] },
  strike: { steps: [isOverturned] },
  bells: { steps: [isGateOpen] },
  'leg-up': { steps: [(_, { footing }) => footing?.on === 'head', isAloft] },
  'own-hook': { steps: [isOnHook, isGateOpen] },
  steps: { steps: [isOnHook, (_, { footing }) => footing?.on === 'tile'] },
  'see-saw': {
    steps: [(_, { footing }) => footing?.on === 'seeSaw', (_, { y }, sign) => y < sign.y - 5 * TILE],
  },
  ball: {
    steps: [
      ({ level }, _, sign) =>
        level.fair.balls.some(({ section, hits }) => section === sign.section && hits > 1),
    ],
  },
};

/** For a sign with no deed of its own. */
const GETTING_PAST: Deed = { steps: [isBeyond(7)] };

export function deedOf({ hint }: Marker): Deed {
  return (hint && DEEDS[hint]) ?? GETTING_PAST;
}

/** How many of a sign's steps are done, given how many were a tick ago. Either player may do each. */
export function stepsDone(state: DreamState, sign: Marker, before: number): number {
  const step = deedOf(sign).steps[before];
  return step && state.players.some((player) => step(state, player, sign)) ? before + 1 : before;
}
