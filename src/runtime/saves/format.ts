import * as v from 'valibot';

/** Turns one version's data into the next one's, and throws if it is damaged. */
export type Migration = (data: unknown) => unknown;

/** One kind of saved data. Its text is `{ "version": N, "data": … }`. */
export interface SaveFormat<Data> {
  name: string;
  /** Oldest first. A format starts at version 1, and each of these adds one. */
  migrations: readonly Migration[];
  schema: v.GenericSchema<unknown, Data>;
  empty: Data;
  /** Joins what is stored with data that has not been: an imported file's, or what storage would not take. */
  merge: (stored: Data, other: Data) => Data;
  /** Whether play could have led to this. An imported record that nobody can beat would stand for ever. */
  isPossible?: (data: Data) => boolean;
  /** It holds choices and not progress, so an import leaves it alone unless asked. */
  isPreference?: boolean;
}

/** A format of any data. Its functions only ever see what its own schema has passed. */
// oxlint-disable-next-line typescript/no-explicit-any -- a list of different formats has no narrower type
export type AnyFormat = SaveFormat<any>;

export interface Parsed<Data> {
  data: Data;
  /** `newer`: a later release wrote it. */
  problem: 'newer' | 'damaged' | null;
}

/** A whole number, zero or more. It stops at a ceiling, so that counting on can never spoil a save. */
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.toMaxValue(999_999_999));

/** A game speed, from half to full. */
export const Speed = v.pipe(v.number(), v.minValue(0.5), v.maxValue(1));

const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() }),
);

/** `before` checks as much of the older version as `change` reads. The current schema checks the outcome. */
export function migration<Old>(
  before: v.GenericSchema<unknown, Old>,
  change: (data: Old) => unknown,
): Migration {
  return (data) => change(v.parse(before, data));
}

export function envelopeOf<Data>(format: Pick<SaveFormat<Data>, 'migrations'>, data: Data) {
  return { version: format.migrations.length + 1, data };
}

export function parseSave<Data>(
  format: Pick<SaveFormat<Data>, 'migrations' | 'schema' | 'empty'>,
  text: string | null,
): Parsed<Data> {
  const { migrations, schema, empty } = format;
  if (text === null) return { data: empty, problem: null };
  try {
    const { version, data } = v.parse(Envelope, text);
    if (version > migrations.length + 1) return { data: empty, problem: 'newer' };
    const migrated = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
    return { data: v.parse(schema, migrated), problem: null };
  } catch {
    return { data: empty, problem: 'damaged' };
  }
}

/** For data that one schema has passed, which puts its keys in one order. */
export function isSameData(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Whether a record beats another. Where they are level, the one made at the higher game speed does. */
export function beats(value: number, speed: number, other: number, otherSpeed: number): boolean {
  return value > other || (value === other && speed > otherSpeed);
}

/** Joins two sets of counts. Not by adding, which would double them each time that their own file was imported. */
export function higherOfEach<Counts extends Partial<Record<string, number>>>(a: Counts, b: Counts): Counts {
  const higher = Object.entries(b).filter(([name, count = 0]) => count > (a[name] ?? 0));
  return { ...a, ...Object.fromEntries(higher) };
}

/** Joins two sets of choices, in which null is no choice yet. */
export function laterOfEach<Choices extends Record<string, string | null>>(
  older: Choices,
  newer: Choices,
): Choices {
  return { ...older, ...Object.fromEntries(Object.entries(newer).filter(([, choice]) => choice !== null)) };
}
