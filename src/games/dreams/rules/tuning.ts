// Distances are in units, 40 to a tile. Speeds are in units a second, and down is positive.

export const TILE = 40;

export const BODY = { width: 26, height: 46 };
/** Smaller than the body, so that a near miss is a miss. */
export const HURTBOX = { width: 16, height: 34 };

export const RUN_SPEED = 230;
/** Full speed, or a full stop, in a tenth of a second. */
export const RUN_ACCELERATION = 2300;
export const GRAVITY = 2000;
export const FASTEST_FALL = 640;
/** A full jump clears two and a half tiles. */
export const JUMP_SPEED = 660;
/** Letting go of a jump on the way up makes gravity this much stronger. */
export const JUMP_CUT = 2.5;
/** Gravity is halved below this speed, while the jump is held. */
export const APEX_SPEED = 90;
export const COYOTE_SECONDS = 0.12;
export const JUMP_BUFFER_SECONDS = 0.12;
/** A head or a foot that clips a corner by this much or less slips round it. */
export const CORNER_SLIP = 10;

export const CLOUDS = 3;
export const CLOUD = { width: 100, height: 14 };
export const CLOUD_SECONDS = 4;
export const CLOUD_WARNING_SECONDS = 1.2;
/** A cloud appears this many seconds' run ahead, so that a runner has time to jump again. */
export const CLOUD_LEAD_SECONDS = 0.09;
/** How fast a cloud that was made too low floats up out of harm's way. */
export const CLOUD_RISE_SPEED = 300;
/** A cloud summoned this near a hook hangs on it. */
export const HOOK_REACH = { x: 70, y: 50 };

export const SWING_SECONDS = 0.3;
/** The pillow hits for the first part of a swing, and may be swung again after it. */
export const SWING_HIT_SECONDS = 0.17;
export const PILLOW = { reach: 66, behind: 10, height: 70 };

export const HEARTS = 5;
export const KNOCKBACK = { x: 240, y: 380, seconds: 0.2 };
export const SAFETY_SECONDS = 1.5;
export const HIT_FREEZE_SECONDS = 0.06;
/** From a fall, a last heart or a door to standing somewhere else. */
export const PASSAGE_SECONDS = 0.6;
/** Long enough that running past a door does not go through it. */
export const DOOR_SECONDS = 0.35;
/** For a key to fly to its padlock and turn. */
export const UNLOCK_SECONDS = 0.9;

export const SPRING_SPEED = 1030;
export const WIND_SPEED = 120;
export const UPDRAFT = { speed: 300, acceleration: 3600 };
/** In the draught of Lunafur's sweep he sinks this slowly, which leaves over a second for the second press. */
export const DRAUGHT_FALL = 70;
export const BELT_SPEED = 110;
export const BED = { width: 120, speed: 85 };
export const BISCUIT_SECONDS = { crumble: 0.7, regrow: 2.5 };
export const TOPPLE_SECONDS = 0.12;
/** A checkpoint is tall, so that it is hard to jump over. */
export const CHECKPOINT = { width: 2 * TILE, height: 4 * TILE };
export const PICKUP_REACH = 64;
export const PICKUP_REGROW_SECONDS = 2.5;
/** A feather this soon after the last is of the same trail. It allows for a rest on a cloud. */
export const TRAIL_SECONDS = 2;

export const FRIEND = {
  snoreSeconds: 3.5,
  earshot: 12 * TILE,
  /** In the hub: how far from its door it lives, and how near he comes to see its trick. */
  fromDoor: 3 * TILE,
  near: 3 * TILE,
  trickSeconds: 2.6,
  /** For landing on one. */
  height: 36,
  reach: 32,
};

// What only gentle play uses. `player/care.ts` says who has which.

export const HELD = {
  /** This many taps of jump, each this soon after the last, count as holding it. */
  mashTaps: 3,
  tapSeconds: 0.6,
  /** On the ground between jumps, which is long enough to see him land. */
  restSeconds: 0.1,
  /** What is left of a cloud that he jumps from, when the way is below it. */
  spentSeconds: 0.4,
  /** No cloud is made this near a landing. */
  landingTicks: 5,
  /** The firefly is above or below him, and not ahead, within this distance. */
  overWay: 1.5 * TILE,
  /** As a share of running speed. */
  drift: 0.5,
};

export const BUBBLE = { speed: 240, gatherSeconds: 0.7, arch: 1.5 * TILE, drop: TILE / 2 };

export const FIREFLY = {
  greetingSeconds: 4,
  leadSteps: 5,
  /** How far out of the way each is worth going. A friend is hidden, so it lies further off. */
  detourSteps: { star: 12, moon: 12, friend: 17, feather: 0 },
  /** Above where it wants his feet. */
  height: 44,
  /** Above his feet, as it tows his bubble. */
  towHeight: 140,
  speed: 520,
  easing: 6,
  swingCue: 4 * TILE,
  cueSeconds: 0.8,
  callSeconds: 4,
  mostCalls: 3,
  tryingRange: 6 * TILE,
  /** Seconds that he has to try each thing by himself. */
  patience: { nightmare: 8, hook: 8, block: 5, unhook: 2 },
  workSeconds: 0.9,
  rescueSeconds: 20,
  rescueSteps: 8,
};

// What only two players use.

/** The wool between the ears, where the other stands. */
export const HEAD = { width: 20, height: 50 };

export const TOGETHER = {
  /** Any further apart, and one is left behind. Every screen has room for two at this distance. */
  reach: { x: 15 * TILE, y: 7.5 * TILE },
  /** A lair is shown whole. */
  lairReach: { x: 23 * TILE, y: 10 * TILE },
  /** Side by side, at a lamp or out of a bubble. It is close enough that both fit in a doorway. */
  gap: 32,
  /** One who has pressed nothing for this long is not playing. */
  restSeconds: 6,
  /** Standing still in a doorway for this long fetches the other. */
  callSeconds: 2,
  /** One whose firefly has led him there need only stay this near it, but for twice as long. */
  doorstep: 3 * TILE,
  /** A bubble is quicker than any runner, and waits over the partner's shoulder. */
  bubble: { speed: 620, easing: 7, behind: 1.5 * TILE, above: 1.5 * TILE, leastSeconds: 0.8 },
  /** It sets her down on the partner's last firm ground, if he is still this near it. */
  landingRange: 4 * TILE,
  moonGateRange: 6 * TILE,
  heartsAfterFaint: 3,
  /** A firefly waits this many times as long to help, while a partner who has none is playing. */
  patience: 3,
};
