import { vi } from 'vitest';

/** Replaces the display with one that shows a frame only when told to. */
export function stubDisplay() {
  const requests = new Map();
  let lastId = 0;
  let now = 1000;
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    requests.set(++lastId, callback);
    return lastId;
  });
  vi.stubGlobal('cancelAnimationFrame', (id) => requests.delete(id));

  return {
    pending: () => requests.size,
    frames(count, hertz = 60) {
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / hertz;
        for (const [id, callback] of Array.from(requests)) if (requests.delete(id)) callback(now);
      }
    },
  };
}
