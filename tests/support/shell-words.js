import { SHELL_WORDS } from '../../src/shell/words/index.ts';

export const shellWords = await SHELL_WORDS.load('en');
