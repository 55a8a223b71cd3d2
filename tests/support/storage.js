import { vi } from 'vitest';

/** A `localStorage` that can be filled. Its texts are its own properties, as a real one's are. */
export function stubStorage() {
  const room = { letters: Infinity };
  const texts = Object.create({
    getItem: (key) => texts[key] ?? null,
    removeItem: (key) => delete texts[key],
    setItem(key, text) {
      if (text.length > room.letters) throw new DOMException('Full', 'QuotaExceededError');
      texts[key] = text;
    },
  });
  vi.stubGlobal('localStorage', texts);
  return { texts, room };
}

/** The saves as a newly opened page has them, with no memory of what storage refused. */
export async function newPage() {
  vi.resetModules();
  return {
    ...(await import('../../src/runtime/saves/storage.ts')),
    ...(await import('../../src/runtime/saves/transfer.ts')),
  };
}
