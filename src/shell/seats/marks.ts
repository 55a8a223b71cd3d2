import circle from '../art/seat-circle.svg';
import triangle from '../art/seat-triangle.svg';
import type { ShellWords } from '../words/index.ts';

/** By seat. They differ in shape as well as colour. */
export const SEAT_MARKS = [circle, triangle] as const;

export const seatName = (t: ShellWords, seat: number) => t('seats.name', { seat: seat + 1 });

/** Says whose news it is. */
export function aboutSeat(t: ShellWords, seat: number, news: string): string {
  return t('seats.about', { player: seatName(t, seat), news });
}
