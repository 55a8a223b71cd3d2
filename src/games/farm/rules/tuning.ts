export const PLOTS = 5;
export const SEEDS = 5;

/** The farmer stays put this long after planting or watering. */
export const WORK_SECONDS = 0.25;
/** A seed or a drink acts at once, but is seen and heard to reach the soil this much later. */
export const LANDING_SECONDS = 0.3;
export const DIG_SECONDS = 0.7;
/** A key held for less than this is one press, however fast the boots. */
export const HOLD_SECONDS = 0.3;
/** Jobs asked for on the way that are remembered; more are ignored. */
export const MOST_ERRANDS = 6;

/** Added to every flower's multiplier for each kind in bloom after the first. */
export const MIX_BONUS = 0.5;
/** A flower hands over its sparkles this often. */
export const PAYOUT_SECONDS = 1;
export const RARE_BONUS = 100;
/** A flower that has been kept watered this long has another chance of turning rare, at its next drink. */
export const CARE_SECONDS = 60;
/** A garden's first rare bloom is sure from this wave on. The others are shares of the wave. */
export const SURE_RARE = { wave: 3, atNextDrink: 0.55, byItself: 0.95 };

/** What each different flower at home adds to a wave's sparkles, and how often that is handed over. */
export const PERCENT_PER_HOME_FLOWER = 2;
export const HOME_PAYOUT_SECONDS = 5;

/** The kind that asks least of her, for a child who has not just earned this many times the coming target. */
export const PRESENT = { kind: 'cactus', margin: 1.4 } as const;

/** A second can within this long of the first makes one drink given together. It allows for a walk of four plots. */
export const TOGETHER_SECONDS = 2;
/** Such a drink is worth this many seconds of the flower's sparkles, and even a sapling's is worth the least. */
export const TOGETHER_BONUS = { seconds: 1.5, least: 3 };

export const SECONDS_BETWEEN_VISITORS = [3, 6] as const;
/** In any weather, a visitor comes when there has been nothing to do for this long. */
export const LULL_SECONDS = 3;
export const VISITOR_FLIGHT_SECONDS = 1;
export const VISITOR_STAY_SECONDS = 7;
/** A visitor's gift is worth this many seconds of its flower's sparkles. */
export const GIFT_SECONDS = 4;

export const GUESTS = {
  waitSeconds: 40,
  secondTapSeconds: 1,
  leastGift: 5,
  /** A gift is this many times bigger for a kind that had to be planted, and after each wrong guess. */
  grownForIt: 6,
  afterMiss: 0.7,
};

export const COUNTDOWN_SECONDS = 5;
