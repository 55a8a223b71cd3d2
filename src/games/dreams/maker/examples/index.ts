/** Rooms to play and to remix, in the order of their files' names. Each is as "Save as a file" wrote it. */
export const EXAMPLES = Object.entries(
  import.meta.glob<string>('./*.txt', { query: '?raw', import: 'default', eager: true }),
);
