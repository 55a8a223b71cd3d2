import files from 'virtual:words/shell';
import { catalogue, type Words } from './catalogue.ts';
import type english from './en.json';
import { useWords } from './use-words.ts';

export type ShellWords = Words<typeof english>;

export const SHELL_WORDS = catalogue<typeof english>(files);

export const useShellWords = () => useWords(SHELL_WORDS);
