/** Whole seconds as minutes and seconds, such as 2:05. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The same to a tenth of a second, such as 2:05.3, or 2:05,3 in German. Any catalogue's `t` will do. */
export function preciseClockTime(t: { number: (value: number) => string }, tenths: number): string {
  return clockTime(Math.floor(tenths / 10)) + t.number(0.5).charAt(1) + (tenths % 10);
}
