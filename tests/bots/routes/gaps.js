/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const GAPS_ROUTE = {};
