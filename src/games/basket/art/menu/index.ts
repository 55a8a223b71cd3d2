import tall from './meadow-tall.svg';
import wide from './meadow-wide.svg';
import bronze from './medal-bronze.svg';
import gold from './medal-gold.svg';
import none from './medal-none.svg';
import silver from './medal-silver.svg';

export const MEADOW = { wide, tall };
export const MEDAL_PICTURES = { bronze, silver, gold, none };
