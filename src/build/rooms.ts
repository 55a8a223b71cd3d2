import type { Plugin } from 'vite';

/** A room's comments are for whoever edits it. Their lines stay, so that an error still names the right one. */
export const rooms: Plugin = {
  name: 'daydream-arcade:rooms',
  transform: (code, file) => (file.endsWith('.txt?raw') ? code.replaceAll(/(?<=\\n);.*?(?=\\n)/g, '') : null),
};
