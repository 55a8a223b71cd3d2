import type { Box } from '../../../sim/box.ts';
import type { Point, SeatCommand } from '../../../sim/game.ts';
import type { Random } from '../../../sim/random.ts';
import type { Clockwork } from './clocks/state.ts';
import type { Fair, Post } from './fair/state.ts';
import type { Care } from './player/care.ts';
import type { Gate, Room, RoomId, Rooms } from './room/room.ts';
import type { Woods } from './woods/state.ts';

export type Action = 'left' | 'right' | 'jump' | 'swing';

export interface Assists {
  endlessClouds: boolean;
  noDamage: boolean;
}

export type Command =
  | { type: 'goHome' }
  /** The answers to a door that asks where to begin. */
  | { type: 'goIn'; section: number }
  | { type: 'stayOut' }
  | { type: 'assist'; assists: Assists }
  | SeatCommand;

/** What he stands on. Everything but a cloud or a head is solid ground. */
export type Footing =
  | { on: 'tile' }
  | { on: 'cloud'; id: number }
  | { on: 'bed'; index: number }
  | { on: 'seeSaw' }
  | { on: 'train'; index: number }
  | { on: 'head'; seat: number };

/** Its point is between the feet. */
export interface Body extends Point {
  /** Its place in the list of players. */
  seat: number;
  speedX: number;
  speedY: number;
  footing: Footing | null;
  /** Rising from a jump, which letting go cuts short. A spring's bounce is not one. */
  isJumping: boolean;
}

export interface Bubble {
  /** Where it sets his feet down, which may be something that moves. With none, it goes to his partner. */
  to: Point | null;
  ticks: number;
  /** One who is not playing sleeps in it, and is not set down until she presses something. */
  isAsleep: boolean;
}

/** Something that bars the way: a nightmare or a toy block to bop, or a hook to fill or to empty. */
export interface Chore {
  kind: 'nightmare' | 'block' | 'hook' | 'unhook';
  at: Point;
}

export interface Firefly extends Point {
  facing: 1 | -1;
  /** Where it wants his feet next. */
  way: Point;
  /** The button that it holds up, and for how many more ticks at least. */
  cue: Action | null;
  cueTicks: number;
  /** His half of a job for two, and the ticks that he has pulled away from it. */
  post: Post | null;
  tugged: number;
  /** Ticks that he has had to try a chore. */
  waited: number;
  /** The chore that it has gone to do, and the ticks that it has worked there. */
  helping: (Chore & { ticks: number }) | null;
  /** The nearest that he has been to its goal, by the cost of the way, and the ticks that he has tried since. */
  nearest: { goal: Point; cost: number } | null;
  stuck: number;
  /** How often he has been carried on since the last lamp. */
  rescues: number;
  /** Ticks since he pressed anything. */
  idle: number;
}

export interface Player extends Body {
  care: Care;
  firefly: Firefly | null;
  /** While he floats in one, he has no say and nothing touches him. */
  bubble: Bubble | null;
  /** Where a bubble would take him from a fall. */
  haven: Point;
  /** Ticks since he landed. */
  stood: number;
  /** He has held no arrow since he was last on solid ground. */
  isOnTheSpot: boolean;
  /** Presses of jump in a quick run, which lasts while `tapped` counts down. */
  taps: number;
  facing: 1 | -1;
  hearts: number;
  cloudsLeft: number;
  // Countdowns, in ticks.
  coyote: number;
  jumpBuffer: number;
  swing: number;
  stagger: number;
  safety: number;
  tapped: number;
  /** Ticks spent in a doorway, or -1 until he has stepped out of the one that he came by. */
  doorway: number;
  /** Ticks that he has waited there for his partner, and the furthest off that she has been meanwhile. */
  calling: { ticks: number; furthest: number } | null;
  /** Ticks since he pressed anything. */
  idle: number;
  /** Ticks left of being told to follow the firefly. */
  greeting: number;
  /** By marker index: ticks until a pickup is back for him. */
  taken: Record<number, number>;
}

/** Its point is the middle of its top. */
export interface Cloud extends Point {
  id: number;
  /** Who made it, or null for a firefly. */
  seat: number | null;
  ticksLeft: number;
  /** On a hook it neither fades nor drifts. */
  isHooked: boolean;
  /** It is not one of the three that its maker may have at once. */
  isPinned: boolean;
}

export type NightmareKind = 'terror' | 'bigTerror' | 'drone' | 'guard' | 'gobbler' | 'tiptoe';

export interface Nightmare extends Point {
  id: number;
  kind: NightmareKind;
  section: number;
  home: Point;
  health: number;
  facing: 1 | -1;
  /** Every attack has its `windingUp`. A hit leaves it `stunned`, and a stomp `flattened`. */
  mode: 'roaming' | 'windingUp' | 'attacking' | 'resting' | 'startled' | 'stunned' | 'flattened';
  /** How far a train has tossed it off the floor, and how fast it is going up. */
  lift: number;
  rise: number;
  /** The seat that it is after, or was last. */
  quarry: number;
  /** Ticks in this mode so far. */
  ticks: number;
}

export interface Shot extends Point {
  id: number;
  speedX: number;
  speedY: number;
  /** The nightmare that a batted shot flies back to. */
  owner: number | null;
  isBatted: boolean;
  /** Who batted it. */
  seat: number | null;
}

export interface Paw extends Point {
  /** Only a striking paw hurts, and it always warns first. A landed one can be batted into her ring. */
  pose: 'resting' | 'warning' | 'striking' | 'landed' | 'batted';
  battedBy: number | null;
  /** Where it is flying to. */
  goal: Point;
}

/** Which attack is coming, and where it will land. */
export interface Warning extends Box {
  attack: 'slam' | 'sweep' | 'clap' | 'starfall' | 'conjure';
}

/** Lunafur. Her point is the middle of her mask. */
export interface Boss extends Point {
  mask: 'entering' | 'waking' | 'guarded' | 'open' | 'reeling' | 'broken';
  /** Which attack of the phase's pattern, and which beat of that attack. */
  attack: number;
  beat: number;
  /** How many attacks she has made. The players take turns to be their mark. */
  turn: number;
  /** Ticks in this beat, or with the mask in this state. */
  ticks: number;
  /** Ticks that her ring has worn since it lost a piece. */
  wear: number;
  /** Left and right. */
  paws: [Paw, Paw];
  warnings: Warning[];
  /** The air that her sweep stirs up. It carries a jump, and lifts a cloud clear of her paw. */
  draught: Box | null;
}

/** The room being played, and everything in it that changes. */
export interface Level {
  id: RoomId;
  room: Room;
  ticks: number;
  /** The section whose checkpoint he would return to, and how often he has. */
  checkpoint: number;
  tries: number;
  clouds: Cloud[];
  /** The tops of the players' heads, which each can stand on. */
  heads: (Point & { seat: number })[];
  nightmares: Nightmare[];
  shots: Shot[];
  /** How far each train is through its timetable, in ticks. */
  trains: readonly number[];
  boss: Boss | null;
  fair: Fair;
  clockwork: Clockwork;
  woods: Woods;
  /** By tile index: ticks since a biscuit was stepped on. */
  biscuits: Record<number, number>;
  /** The tile indexes of broken toy blocks. */
  broken: number[];
  /** By tile index: ticks since a toy block lost what held it up. */
  loose: Record<number, number>;
  /** By section: which kinds of gate stand open. */
  gates: Record<Gate, boolean>[];
  /** Ticks since a key set off for its padlock, or 0. */
  unlocking: number;
  /** The feathers that he is in the middle of: how far up the scale, and the tick that it is over at. */
  trail: { rung: number; endsAt: number } | null;
  nextId: number;
}

/** What is saved. A section, star, feather or moon is known by its room and its id, as in `tower/jar`. */
export interface Progress {
  /** Where the dream opens. On the way through a door, that is already the other side. */
  room: RoomId;
  /** The section whose lamp it opens at, or null for the room's first. */
  checkpoint: string | null;
  /** The sections that he has got to, which their door offers. */
  reached: string[];
  /** The sections whose nightmares are all beaten. */
  won: string[];
  /** The rooms whose keys he has. */
  keys: RoomId[];
  stars: string[];
  feathers: string[];
  moons: string[];
  /** The rooms whose friends he has woken. */
  friends: RoomId[];
  /** The rooms that he has left by the door in their last section. */
  ended: RoomId[];
  /** How many of the keys have been turned in Lunafur's door. */
  padlocks: number;
  /** Hits on Lunafur's mask. */
  cracks: number;
  /** Pieces knocked off her ring since the last crack. */
  pieces: number;
  /** The ending has been seen. */
  isFinished: boolean;
  /** A second player has taken part, so its records are kept apart. */
  isShared: boolean;
  ticks: number;
}

export interface DreamState {
  rooms: Rooms;
  random: Random;
  progress: Progress;
  assists: Assists;
  level: Level;
  /** One for each seat. The dream is the first's, and what cannot differ between them follows his care. */
  players: [Player, ...Player[]];
  /** On the way to another room, or with none, back to the checkpoint. Nothing moves meanwhile. */
  passage: { to: RoomId | null; ticksLeft: number } | null;
  /** The room whose door is asking which lamp to begin at. Nothing moves meanwhile. */
  asking: RoomId | null;
  freeze: number;
  isOver: boolean;
}
