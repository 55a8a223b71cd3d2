import type { FieldSize } from '../../sim/field.ts';
import { clamp } from '../../sim/math.ts';
import type { Projection, Size } from './painter.ts';

/**
 * Shows the whole field as large as it fits. Spare room goes to the margins, and past them to a letterbox.
 * A field gives up its sky before it shows bars at the sides.
 */
export function frameField({ width, height, margin, sky = 0 }: FieldSize, size: Size): Projection {
  const fillingWidth = size.width / (width + 2 * margin.side);
  const byHeight = clamp(fillingWidth, size.height / height, size.height / (height - sky));
  const scale = Math.min(size.width / width, byHeight);
  const spare = size.height / scale - height;
  const margins = margin.top + margin.bottom;
  const above = spare <= margins ? (spare * margin.top) / margins : margin.top + (spare - margins) / 2;
  return { scale, x: (size.width - width * scale) / 2, y: above * scale };
}
