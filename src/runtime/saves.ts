import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';

export const DEFAULT_STORAGE_KEY = 'daydream-arcade';

/** One kind of saved data. It is kept at `storageKey:name`, as `{ "version": N, "data": … }`. */
export interface SaveFormat<Data> {
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, Data>;
  empty: Data;
  /** Joins what is stored with this page's data, when storage would not take that earlier. */
  merge: (stored: Data, unwritten: Data) => Data;
  /** Joins what is stored with an imported file's data, where that differs from `merge`. */
  adopt?: (stored: Data, imported: Data) => Data;
  /** A line for the player, saying what an imported file holds. */
  describe: (data: Data) => string;
}

/** `unavailable`: storage is blocked or full. `newer`: a later version wrote it. `overtaken`: see resumable.ts. */
export type SaveProblem = 'unavailable' | 'newer' | 'damaged' | 'overtaken';

export interface Saved<Data> {
  data: Data;
  problem: SaveProblem | null;
}

export interface Save<Data> {
  /** Starts empty, as on a server, until `watch` loads it. */
  store: StoreApi<Saved<Data>>;
  /** Loads, and follows other tabs and games. Returns the function that stops. */
  watch: () => () => void;
  /**
   * Applies a change to what is stored now, not to this game's copy, so it never undoes another's progress.
   * Returns what kept it from being written, if anything.
   */
  update: (change: (data: Data) => Data) => SaveProblem | null;
  read: () => Data;
}

/** A whole number, zero or more. */
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A game speed, from half to full. */
export const Speed = v.pipe(v.number(), v.minValue(0.5), v.maxValue(1));

const Envelope = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.unknown() }));

/** Data that storage would not take, by key. It lasts as long as the page, and is tried again. */
const unwritten = new Map<string, unknown>();
/** The browser tells other tabs of a write, but not other games on this page. */
const watchers = new Set<() => void>();

export function parseSave<Data>(format: SaveFormat<Data>, text: string | null): Saved<Data> {
  if (text === null) return { data: format.empty, problem: null };
  const envelope = v.safeParse(Envelope, text);
  const version = envelope.success ? envelope.output.version : 0;
  if (version > format.version) return { data: format.empty, problem: 'newer' };
  const data =
    envelope.success && version === format.version && v.safeParse(format.schema, envelope.output.data);
  return data && data.success
    ? { data: data.output, problem: null }
    : { data: format.empty, problem: 'damaged' };
}

/** With a `storageKey` of null, the data lasts only as long as the returned object. */
export function openSave<Data>(format: SaveFormat<Data>, storageKey: string | null): Save<Data> {
  const store = createStore<Saved<Data>>(() => ({ data: format.empty, problem: null }));
  if (storageKey === null) {
    return {
      store,
      watch: () => () => {},
      read: () => store.getState().data,
      update(change) {
        store.setState(({ data }) => ({ data: change(data) }));
        return null;
      },
    };
  }

  const key = `${storageKey}:${format.name}`;

  function read(): Saved<Data> {
    let stored: Saved<Data>;
    try {
      stored = parseSave(format, localStorage.getItem(key));
    } catch {
      stored = { data: format.empty, problem: 'unavailable' };
    }
    const waiting = unwritten.get(key) as Data | undefined;
    return waiting ? { ...stored, data: format.merge(stored.data, waiting) } : stored;
  }

  function refresh(): void {
    const { data, problem } = read();
    const next = {
      data,
      problem: problem !== 'newer' && unwritten.has(key) ? 'unavailable' : problem,
    } as const;
    // Every write on the page comes by here, and most are to other saves.
    if (JSON.stringify(next) !== JSON.stringify(store.getState())) store.setState(next);
  }

  function write(data: Data, problem: SaveProblem | null): void {
    unwritten.set(key, data);
    if (problem === 'newer' || problem === 'unavailable') return;
    try {
      if (problem === 'damaged') {
        localStorage.setItem(`${key}:damaged:${Date.now()}`, localStorage.getItem(key) ?? '');
      }
      localStorage.setItem(key, JSON.stringify({ version: format.version, data }));
      unwritten.delete(key);
    } catch {
      // The data stays in `unwritten`, which is how the player hears of it.
    }
  }

  return {
    store,
    read: () => read().data,
    watch() {
      refresh();
      watchers.add(refresh);
      addEventListener('storage', refresh);
      return () => {
        watchers.delete(refresh);
        removeEventListener('storage', refresh);
      };
    },
    update(change) {
      const { data, problem } = read();
      write(change(data), problem);
      for (const watcher of watchers) watcher();
      return unwritten.has(key) ? 'unavailable' : null;
    },
  };
}

/** Whether a record beats another. Where they are level, the one made at the higher game speed does. */
export function beats(value: number, speed: number, other: number, otherSpeed: number): boolean {
  return value > other || (value === other && speed > otherSpeed);
}
