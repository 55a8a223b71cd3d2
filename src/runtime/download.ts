import { createStore, type StoreApi } from 'zustand/vanilla';
import { Mishap } from './mishap.ts';

/** A part of a game that its first screen does not need, so that nobody waits for it there. */
export interface Download<Value> {
  /** Holds it from when it has arrived, for as long as the page is open. */
  store: Pick<StoreApi<Value | undefined>, 'getState' | 'subscribe'>;
  /** Fetches it once. After a failure, the next call tries again. */
  load: () => Promise<Value>;
}

export class DownloadError extends Mishap {
  constructor(cause: unknown) {
    super(
      'download',
      'Part of the game did not arrive. Check the connection, then retry or reload the page.',
      { cause },
    );
  }
}

export function download<Value>(fetch: () => Promise<Value>): Download<Value> {
  const store = createStore<Value | undefined>(() => undefined);
  let loading: Promise<Value> | undefined;

  async function attempt(): Promise<Value> {
    try {
      const value = await fetch();
      // A value that is a function would otherwise be taken for an update, and called.
      store.setState(() => value, true);
      return value;
    } catch (cause) {
      loading = undefined;
      throw new DownloadError(cause);
    }
  }

  return { store, load: () => (loading ??= attempt()) };
}

/** For what cannot wait, such as drawing, and is never begun before the part has arrived. */
export function arrived<Value>({ store }: Download<Value>): Value {
  const value = store.getState();
  if (value === undefined) throw new Error('Part of the game was used before it had arrived.');
  return value;
}

/** Fetches ahead of need. A failure matters only if it happens again when the part is needed. */
export async function loadAhead(downloads: readonly Download<unknown>[]): Promise<void> {
  await Promise.allSettled(downloads.map(({ load }) => load()));
}
