import { download, loadAhead } from '../../../runtime/download.ts';
import type { Demo, Demos } from '../ghosts/stage.ts';
import type { Level } from '../rules/state.ts';

// `npm run demos` writes the files in this folder, one for each room.

const FILES = import.meta.glob<Demos>('./*.json', { import: 'default' });
const DOWNLOADS = new Map(Object.entries(FILES).map(([path, fetch]) => [path, download(fetch)]));

/** A room can be played without its ghosts, so nothing waits for them. */
export function fetchDemos({ id }: Level): void {
  const demos = DOWNLOADS.get(`./${id}.json`);
  if (demos) void loadAhead([demos]);
}

/** A section's recording, if it has one and that has arrived. */
export function demoOf({ id, room }: Level, section: number): Demo | undefined {
  return DOWNLOADS.get(`./${id}.json`)?.store.getState()?.[room.sections[section]?.id ?? ''];
}
