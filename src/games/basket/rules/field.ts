import { FIELD_SIZES, type FieldShape, type FieldSize } from '../../../sim/field.ts';

/** Where a run is played. */
export interface Field extends FieldSize {
  /** The height of the basket's mouth. */
  rimY: number;
  groundY: number;
  /** A longer drop is a faster one, so that things are in sight about as long in both shapes. */
  fallScale: number;
}

export const FIELDS: Record<FieldShape, Field> = {
  wide: { ...FIELD_SIZES.wide, rimY: 452, groundY: 510, fallScale: 1 },
  tall: { ...FIELD_SIZES.tall, rimY: 702, groundY: 760, fallScale: 1.4 },
};

/** Things start this far above the scenery, so that no screen sees one appear. */
export const ENTRY_CLEARANCE = 50;

export const entryY = (field: Field) => -field.margin.top - ENTRY_CLEARANCE;
