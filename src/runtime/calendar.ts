const MS_PER_DAY = 86_400_000;

/** The date on the device's own calendar, as days since 1970. It is the same number in every time zone. */
export function dayOf(now: Date): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_PER_DAY;
}

/** Its UTC fields are the day's date. */
export const dateOf = (day: number) => new Date(day * MS_PER_DAY);
