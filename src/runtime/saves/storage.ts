import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { envelopeOf, isSameData, parseSave, type AnyFormat, type Parsed, type SaveFormat } from './format.ts';

export const DEFAULT_STORAGE_KEY = 'daydream-arcade';

/** `unavailable`: storage is blocked or full. `refused`: the game made data that it could not have read back. */
export type SaveProblem = NonNullable<Parsed<unknown>['problem']> | 'unavailable' | 'refused';

export interface Saved<Data> {
  data: Data;
  problem: SaveProblem | null;
}

/** All who read a save share its data, so whoever would change that copies it first. */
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

/** Data that storage would not take, by key. It lasts as long as the page, and every write tries it again. */
const unwritten = new Map<string, { format: AnyFormat; data: unknown }>();
/** The browser tells other tabs of a write, but not other games on this page. */
const watchers = new Set<() => void>();
/** By key. Every write has every open save read again, and most have not changed. */
const lastRead = new Map<string, { format: AnyFormat; text: string | null; parsed: Parsed<unknown> }>();

const keyOf = (format: AnyFormat, storageKey: string) => `${storageKey}:${format.name}`;

function readStored<Data>(format: SaveFormat<Data>, key: string): Saved<Data> {
  try {
    const text = localStorage.getItem(key);
    const last = lastRead.get(key);
    if (last?.format === format && last.text === text) return last.parsed as Parsed<Data>;
    const parsed = parseSave(format, text);
    lastRead.set(key, { format, text, parsed });
    return parsed;
  } catch {
    return { data: format.empty, problem: 'unavailable' };
  }
}

function readLatest<Data>(format: SaveFormat<Data>, key: string): Saved<Data> {
  const stored = readStored(format, key);
  const waiting = unwritten.get(key);
  if (!waiting) return stored;
  return {
    data: format.merge(stored.data, waiting.data as Data),
    problem: stored.problem === 'newer' ? 'newer' : 'unavailable',
  };
}

function write<Data>(format: SaveFormat<Data>, key: string, data: Data): void {
  unwritten.set(key, { format, data });
  const { problem } = readStored(format, key);
  if (problem === 'newer' || problem === 'unavailable') return;
  try {
    if (problem === 'damaged') {
      localStorage.setItem(`${key}:damaged:${Date.now()}`, localStorage.getItem(key) ?? '');
      // Or there would be another copy for each write that found no room.
      localStorage.removeItem(key);
    }
    localStorage.setItem(key, JSON.stringify(envelopeOf(format, data)));
    unwritten.delete(key);
  } catch {
    // The data stays in `unwritten`, which is how the player hears of it.
  }
}

function catchUp(): void {
  for (const [key, { format }] of unwritten) write(format, key, readLatest(format, key).data);
  for (const watcher of watchers) watcher();
}

/** Another tab's change may have made room, and leaving is the last chance. */
const CHANCES = ['storage', 'pagehide'];

/** Calls `watcher` after any save may have changed, in this tab or another. Returns the function that stops. */
export function watchSaves(watcher: () => void): () => void {
  watchers.add(watcher);
  // Adding the same listener again does nothing, so the page has one.
  for (const type of CHANCES) addEventListener(type, catchUp);
  return () => {
    watchers.delete(watcher);
    if (watchers.size === 0) for (const type of CHANCES) removeEventListener(type, catchUp);
  };
}

/** Every key that holds something, or would if storage took it. */
export function savedKeys(): string[] {
  try {
    return [...Object.keys(localStorage), ...unwritten.keys()];
  } catch {
    return [...unwritten.keys()];
  }
}

export function eraseSave(format: AnyFormat, storageKey: string): void {
  const key = keyOf(format, storageKey);
  unwritten.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage never held it.
  }
  catchUp();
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

  const key = keyOf(format, storageKey);
  let wasRefused = false;

  function current(): Saved<Data> {
    const { data, problem } = readLatest(format, key);
    return { data, problem: wasRefused ? 'refused' : problem };
  }

  function refresh(): void {
    const [next, shown] = [current(), store.getState()];
    if (next.problem !== shown.problem || !isSameData(next.data, shown.data)) store.setState(next);
  }

  return {
    store,
    read: () => current().data,
    watch() {
      refresh();
      return watchSaves(refresh);
    },
    update(change) {
      const next = v.safeParse(format.schema, change(current().data));
      wasRefused = !next.success;
      if (next.success) write(format, key, next.output);
      catchUp();
      return current().problem;
    },
  };
}

/** What is stored for a format and cannot be read: a newer or damaged save, and the copies of damaged ones. */
export function unreadableTexts(format: AnyFormat, storageKey: string): string[] {
  const key = keyOf(format, storageKey);
  const { problem } = readStored(format, key);
  if (problem === 'unavailable') return [];
  return Object.entries<string>(localStorage)
    .filter(([name]) => (name === key ? problem !== null : name.startsWith(`${key}:damaged:`)))
    .map(([, text]) => text);
}
