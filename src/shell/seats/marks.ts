import circle from '../art/seat-circle.svg';
import triangle from '../art/seat-triangle.svg';

/** By seat. They differ in shape as well as colour. */
export const SEAT_MARKS = [circle, triangle] as const;

export const seatName = (seat: number) => `Player ${seat + 1}`;
