import bronze from './medal-bronze.svg';
import gold from './medal-gold.svg';
import none from './medal-none.svg';
import silver from './medal-silver.svg';

export const MEDAL_PICTURES = { bronze, silver, gold, none };
