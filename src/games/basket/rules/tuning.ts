// Distances are in field units (see field.ts), speeds in units a second.

export const LIVES = 3;
export const POINTS_PER_SECOND = 5;
export const POINTS_PER_TREAT = 10;

export const IMMUNITY_SECONDS = 10;
export const IMMUNITY_WARNING_SECONDS = 3;
/** After a hit, poison bounces off for this long. */
export const GRACE_SECONDS = 1;
export const HIT_FREEZE_SECONDS = 0.1;
/** A streak lasts while treats are caught at most this far apart. */
export const STREAK_SECONDS = 1.6;

export const BASKET_HALF_WIDTH = 62;
export const TOP_SPEED = 620;
/** Full speed in four ticks: enough for a tap to nudge, too short to feel slippery. */
export const ACCELERATION = 9300;
/** Speed asked for by each unit between finger and basket. Higher would overshoot. */
export const POINTER_PULL = 13;

/** How far from the basket's centre the mouth takes things: past the rim for treats, well inside for poison. */
export const TREAT_REACH = 80;
export const POISON_REACH = 38;
/** A treat can still be scooped from the side until it is this far below the rim. */
export const SCOOP_DEPTH = 30;

/** Pairs run from the start of a run to the limit that it nears for ever; see `boldness`. */
export const FALL_SPEED = [180, 640] as const;
export const BEAT_SECONDS = [0.34, 0.11] as const;
export const STRAY_POISON_SECONDS = [1.7, 0.05] as const;
export const HALF_BOLD_SECONDS = 75;

// Fairness. Together these leave a way out from wherever the basket is.
/** Rows of poison land at least this far apart, which is time to sidestep any one of them. */
export const POISON_SPACING_SECONDS = 0.3;
/** No poison lands this long before a wall: time to notice it and cross the whole field. */
export const WALL_RUN_UP_SECONDS = 2.3;
/** A wall's gap is lit this long before the wall starts to fall. */
export const WALL_WARNING_SECONDS = 1.3;
/** Stray poison keeps this far from the line that joins the treats, so chasing them is never a trap. */
export const TRAIL_CLEARANCE = [115, 45] as const;
/** Trails of treats move sideways no faster than this. */
export const CHASE_SPEED = [250, 560] as const;

export const BREATHER_SECONDS = 1.5;
export const SECONDS_BETWEEN_BREATHERS = 14;
export const FIRST_POWER_SECONDS = [12, 18] as const;
export const SECONDS_BETWEEN_POWERS = [24, 36] as const;

// The picnic round. The first treat takes six seconds to fall, so the quickest round is just over a minute.
export const PICNIC_TREATS = 24;
export const DRIZZLE_SECONDS = 2.5;
export const DRIZZLE_SPEED = 105;
/** Lanes are at least this far apart, which is more than a basket can reach. */
export const DRIZZLE_LANE = 160;
export const DRIZZLE_EDGE = 80;
export const DRIZZLE_POWER_SECONDS = 35;
/** Time to learn to catch first. */
export const SECONDS_BEFORE_POISON = 6;
/** Long enough for a slow hand to miss once and try again. */
export const TREAT_WAITS_SECONDS = 6;
/** How far above the ground the middle of a waiting treat is. */
export const SITTING_HEIGHT = 40;

// The gentle basket.
export const GENTLE_TREAT_REACH = 100;
export const DIZZY_SECONDS = 1.6;
/** The share of its speed that a dizzy basket keeps. */
export const DIZZY_PACE = 0.45;
/** Where poison falls thick, it bounces off for this long after a dizzy spell, so that one never follows another. */
export const RESPITE_SECONDS = 5;

// Two baskets.
/** From the middle of one to the middle of the other, at the start and on the picnic blanket. */
export const BASKET_SPACING = 140;
/** They bump when they come this near, and not again until they have been a little further apart. */
export const BUMP_DISTANCE = 104;
export const PARTED_DISTANCE = 130;
/** Each half is wider than a basket, so that nobody has to be exact. */
export const GIANT_HALF_WIDTH = 140;
export const GIANT_HOVER_HEIGHT = 135;
export const GIANT_WAITS_SECONDS = 4;
export const GIANT_TREATS_EACH = 3;
