import type { FieldSize } from '../../sim/field.ts';
import type { Camera, Size } from './painter.ts';

/** Shows the whole field as large as it fits. Spare room goes to the margins, and past them to a letterbox. */
export function frameField({ width, height, margin }: FieldSize, size: Size): Camera {
  const scale = Math.min(size.width / width, size.height / height);
  const spare = size.height / scale - height;
  const margins = margin.top + margin.bottom;
  const above = spare <= margins ? (spare * margin.top) / margins : margin.top + (spare - margins) / 2;
  return { scale, x: (size.width - width * scale) / 2, y: above * scale };
}
