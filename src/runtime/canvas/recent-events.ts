const REMEMBER_SECONDS = 6;
/** In seconds. Every animation has long finished by then. */
const LONG_AGO = 1000;

/** What has happened in the last few seconds, so that drawing can follow from it and keep no state of its own. */
export interface RecentEvents<Event> {
  /** Called after each tick. Times are seconds on the view's clock. */
  note: (events: readonly Event[], now: number) => void;
  latest: (matches: (event: Event) => boolean) => { event: Event; at: number } | undefined;
  /** Seconds from the latest event that matches to `time`, or a large number if there is none. */
  since: (time: number, matches: (event: Event) => boolean) => number;
}

export function createRecentEvents<Event>(): RecentEvents<Event> {
  let recent: { event: Event; at: number }[] = [];
  const latest: RecentEvents<Event>['latest'] = (matches) => recent.findLast(({ event }) => matches(event));

  return {
    note(events, now) {
      if (events.length === 0) return;
      recent = [
        ...recent.filter(({ at }) => now - at < REMEMBER_SECONDS),
        ...events.map((event) => ({ event, at: now })),
      ];
    },
    latest,
    since(time, matches) {
      const past = latest(matches);
      return past ? Math.max(time - past.at, 0) : LONG_AGO;
    },
  };
}
