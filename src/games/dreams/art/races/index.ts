import bronze from './bronze.svg';
import gold from './gold.svg';
import silver from './silver.svg';

/** From the least to the greatest, as in `MEDALS`. */
export const MEDAL_PICTURES = [bronze, silver, gold] as const;
