import { CELESTA } from '../../runtime/audio/instruments.ts';
import { phrase } from '../../runtime/audio/phrase.ts';

export const SENT = phrase(CELESTA, 0.24, 0.06, 'C5 E5 G5 C6 E6 G6');
