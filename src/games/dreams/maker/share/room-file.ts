import { readText, saveText } from '../../../../runtime/files.ts';
import { LIMITS } from '../../rules/room-text/mistakes.ts';
import { randomName } from '../names/random-name.ts';
import type { Plan } from '../plan/plan.ts';
import { fromText, toText, type Opened } from '../plan/text.ts';

/** No character takes more than four bytes. */
const MOST_BYTES = 4 * LIMITS.characters;

export function saveRoomFile(plan: Plan, name: string): void {
  saveText(`${name}.txt`, 'text/plain', toText(plan));
}

/** Null for a file that is too big to be worth reading. One that cannot be read is taken as empty. */
export async function openRoomFile(file: File): Promise<Opened | null> {
  return file.size > MOST_BYTES ? null : fromText((await readText(file)) ?? '', randomName());
}
