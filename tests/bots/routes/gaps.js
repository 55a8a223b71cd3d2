/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const GAPS_ROUTE = {
  'The Night Ferry': ['star'],
  'A String of Pearls': [[25, 12], 'star'],
  'Huff and Puff': ['fight', 'feather 0'],
  'Cloud Sailing': [
    [18, 13],
    [28, 12],
    [40, 12],
  ],
  'Up the Chimneys': [
    [12, 7],
    [23, 12],
    [31, 8],
  ],
  'Pea Soup': [
    [12, 11],
    [28, 13],
  ],
  'Under the Covers': ['star', [5, 10], [20, 12], 'fight', [38, 11]],
  'The Great Bedstead': [[15, 11], [27, 12], [35, 6], 'key', 'friend'],
};
