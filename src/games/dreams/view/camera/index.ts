import { boxAround, inset, type Box } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { approach, clamp, lerp } from '../../../../sim/math.ts';
import { mirrored } from '../../rules/clocks/mirror.ts';
import type { DreamState, Player } from '../../rules/state.ts';
import { leadersOf, middleOf } from '../../rules/together/partners.ts';
import { TILE } from '../../rules/tuning.ts';
import { framingFor, type Framing, type Layout } from './framing.ts';
import { floorBelow, isUpward } from './landing.ts';
import { sightOfAll, sightOfPJ, sightsFrom, sightsOfNightmares } from './sights.ts';
import { followTrack, startTrack, type Track } from './track.ts';

/** Stands in until the screen has been measured. */
const BARE: Layout = { width: 960, height: 540, clear: { left: 0, top: 0, right: 960, bottom: 540 } };
/** As shares of the clear part: how far it looks ahead, and how far below the middle P.J. stands. */
const LEAD = 0.2;
const STANCE = { across: 0.1, upward: 0.25 };
/** It never looks so far ahead that a jump back would be blind. */
const LEAST_BEHIND = 6 * TILE;
/** How far it goes with him from the middle of Lunafur's stage. */
const BOSS_PULL = 0.45;
/** He may jump this far above where he stood before the view follows, so a plain jump never moves it. */
const HEADROOM = 3 * TILE;
/** In a fall it looks at the floor, or with none near, this many seconds ahead. */
const FALL_LEAD_SECONDS = 0.5;
/** The space that it likes to leave between P.J. and whatever covers the picture. */
const ELBOW_ROOM = { x: TILE, y: TILE / 4 };
/** The share of the way that each of its two stages closes in a second. */
const EASE = 9;
/** How far those leave it behind, which it makes up for by framing where he is about to be. */
const LAG_SECONDS = 2 / EASE;
/** However far it has to go, it pans no faster than this. */
const FASTEST = { x: 700, y: 1100 };
/** One who has stood still for this long is watching, and is shown this much around what he watches. */
const WATCHING = { ticks: toTicks(0.5), width: 8 * TILE };

/** Moves a point to look at just far enough to have each sight inside `frame`. Where they clash, the last wins. */
function showing({ x, y }: Point, sights: Box[], frame: Box): Point {
  const point = { x, y };
  for (const sight of sights) {
    point.x = clamp(point.x, sight.right - frame.right, sight.left - frame.left);
    point.y = clamp(point.y, sight.bottom - frame.bottom, sight.top - frame.top);
  }
  return point;
}

/** A frame, grown evenly until a sight fits in it. */
function widenedFor(sight: Box, frame: Box): Box {
  const across = sight.right - sight.left - (frame.right - frame.left);
  const down = sight.bottom - sight.top - (frame.bottom - frame.top);
  return inset(frame, Math.min(-across / 2, 0), Math.min(-down / 2, 0));
}

function toward(from: Point, to: Point): Point {
  const share = EASE * TICK_SECONDS;
  return {
    x: approach(from.x, lerp(from.x, to.x, share), FASTEST.x * TICK_SECONDS),
    y: approach(from.y, lerp(from.y, to.y, share), FASTEST.y * TICK_SECONDS),
  };
}

/** Follows the players round the room, and frames the play in the part of the picture that nothing covers. */
export function createCamera(state: DreamState) {
  let layout = BARE;
  let framing: Framing;
  /** By seat. */
  let tracks: Track[] = [];
  /** The gaze chases the aim, which chases the goal, so that each move starts as gently as it ends. */
  let aim: Point;
  let gaze: Point;
  let lastGaze: Point;
  let stillTicks = 0;
  let { room: roomSeen } = state.level;

  const fullLead = () => Math.min(LEAD * 2 * framing.clear.right, framing.whole.right - LEAST_BEHIND);

  /** A room smaller than the picture is centred across it, and stands on its bottom edge. */
  function inRoom({ x, y }: Point): Point {
    const { whole } = framing;
    const [width, height] = [state.level.room.columns * TILE, state.level.room.rows * TILE];
    return {
      x: width < whole.right - whole.left ? width / 2 : clamp(x, -whole.left, width - whole.right),
      y: clamp(y, -whole.top, height - whole.bottom),
    };
  }

  const trackOf = (player: Player) => (tracks[player.seat] ??= startTrack(player, fullLead()));
  const isDropping = (player: Player) => player.y > trackOf(player).groundY;

  /** Where he will be at this speed, though not through the floor or the room's walls. */
  function ahead(player: Player, seconds: number): Point {
    const { room } = state.level;
    return {
      x: clamp(player.x + player.speedX * seconds, 1.5 * TILE, (room.columns - 1.5) * TILE),
      y: Math.min(player.y + player.speedY * seconds, floorBelow(room, player)?.y ?? Infinity),
    };
  }

  /** Where it would look if there were nothing in particular to see. */
  function resting(player: Player, feet: Point): Point {
    const { room, boss } = state.level;
    if (boss) return { x: lerp(boss.x, feet.x, BOSS_PULL), y: boss.y + 3 * TILE };
    const y = isDropping(player)
      ? Math.max((floorBelow(room, feet) ?? ahead(player, FALL_LEAD_SECONDS)).y, feet.y)
      : feet.y;
    const stance = isUpward(room) && !isDropping(player) ? STANCE.upward : STANCE.across;
    return { x: feet.x + trackOf(player).lead, y: y - stance * 2 * framing.clear.bottom };
  }

  /** What it would do for one player alone: where it would look, and the places that it would keep him in view at. */
  function planFor(player: Player) {
    const { groundY, heading } = trackOf(player);
    const feet = { x: player.x, y: clamp(groundY, player.y, player.y + HEADROOM) };
    const sights = sightsFrom(state, player, feet, heading, isDropping(player));
    const soon = ahead(player, LAG_SECONDS);
    return {
      scenic: showing(inRoom(resting(player, feet)), sights, framing.clear),
      // A jump would bring a nightmare overhead into reach too suddenly to follow.
      aloft: { x: soon.x, y: feet.y - HEADROOM },
      soon,
      now: player,
      places: isDropping(player) ? [soon] : [feet, soon],
    };
  }

  /** Halfway between what each player would like. One who is following in a bubble is only kept in view. */
  function goal(focus?: Point): Point {
    const plans = state.players.map(planFor);
    const middle = (part: 'aloft' | 'soon' | 'now') => middleOf(plans.map((plan) => plan[part]));
    const leaders = leadersOf(state);
    const liked = middleOf(plans.filter(({ now }) => leaders.includes(now)).map((plan) => plan.scenic));
    const watched = focus ? [boxAround({ x: focus.x, y: liked.y }, WATCHING.width, 0)] : [];
    const scenic = showing(liked, watched, framing.clear);
    const cast = [
      ...[middle('aloft'), middle('soon'), middle('now')].flatMap((place) =>
        sightsOfNightmares(state, place),
      ),
      ...plans.flatMap(({ places }) => places).map((place) => sightOfPJ(place, state.level.room)),
    ].map((sight) => inset(sight, -ELBOW_ROOM.x, -ELBOW_ROOM.y));
    // Only they are worth looking past the room's sides for.
    return showing({ ...scenic, x: inRoom(scenic).x }, cast, framing.clear);
  }

  /** Whatever the easing, no player is covered, and no nightmare attacks unseen. Two far apart may go behind the thumbs. */
  function bound(point: Point): Point {
    const { whole, clear } = framing;
    const { players, level } = state;
    const fullWidth = { ...clear, left: whole.left, right: whole.right };
    const wary = showing(point, sightsOfNightmares(state, middleOf(players)), fullWidth);
    // Those in bubbles count too, or the view would jump as one was blown. If not all fit, they give way.
    const [all, leaders] = [sightOfAll(players, level.room), sightOfAll(leadersOf(state), level.room)];
    return showing(showing(wary, [all], widenedFor(all, clear)), [leaders], widenedFor(leaders, fullWidth));
  }

  function cut(): void {
    roomSeen = state.level.room;
    framing = framingFor(layout, state);
    tracks = state.players.map((player) => startTrack(player, fullLead()));
    aim = gaze = lastGaze = bound(goal());
  }

  /** A room that has turned over is seen at the same place, from the other side. */
  function turnOver(): void {
    roomSeen = state.level.room;
    const middle = (framing.whole.top + framing.whole.bottom) / 2;
    const { x, y } = mirrored(roomSeen, { x: gaze.x, y: gaze.y + middle });
    for (const player of state.players) trackOf(player).groundY = player.y - 1;
    aim = gaze = bound({ x, y: inRoom({ x, y: y - middle }).y });
  }

  cut();
  return {
    cut,
    /** A hidden game has no size, and keeps the layout that it had. */
    fit(next: Layout): void {
      if (next.clear.right <= next.clear.left || next.clear.bottom <= next.clear.top) return;
      layout = next;
      cut();
    },
    /** One tick. While nobody moves, it goes as far towards `focus` as keeps them in view. */
    follow(focus?: Point): void {
      if (state.level.room !== roomSeen) turnOver();
      for (const player of state.players) followTrack(trackOf(player), player, fullLead());
      stillTicks = state.players.every(({ footing, speedX }) => footing && speedX === 0) ? stillTicks + 1 : 0;
      aim = toward(aim, goal(stillTicks > WATCHING.ticks ? focus : undefined));
      lastGaze = gaze;
      gaze = bound(toward(gaze, aim));
    },
    /** The part of the room that the picture shows, between the last two ticks. */
    view(blend: number): Box {
      const { left, top, right, bottom } = framing.whole;
      const [x, y] = [lerp(lastGaze.x, gaze.x, blend), lerp(lastGaze.y, gaze.y, blend)];
      return { left: x + left, top: y + top, right: x + right, bottom: y + bottom };
    },
    unitsPerPixel: () => (framing.whole.right - framing.whole.left) / layout.width,
    /** Pixels to a unit, on a canvas this wide. */
    scaleFor: (width: number) => width / (framing.whole.right - framing.whole.left),
  };
}
