import { strFromU8, strToU8 } from 'fflate';
import { deflated, inflated } from './deflate.ts';
import { envelopeOf, parseSave, type SaveFormat } from './saves/format.ts';

// A link's code is a save that travels in an address. docs/maker.md describes it.

export type LinkProblem = 'cut' | 'altered' | 'newer' | 'tooBig';
export type Unpacked<Data> = { data: Data } | { problem: LinkProblem };

/** What a link holds has a version and migrations, like any save. */
export type LinkFormat<Data> = Pick<SaveFormat<Data>, 'migrations' | 'schema'>;

export const LINK_LIMITS = {
  /** In a code. */
  characters: 16_000,
  /** Once inflated. Reading never takes more than this. */
  bytes: 100_000,
};

const DIGITS = { length: 3, checksum: 7 };
const CODE = /^([0-9a-z]{3})([0-9a-z]{7})(.*)/s;
/** Chat apps drop punctuation from the end of a link, and base64 may end in it. */
const LAST = 'z';

const base36 = (value: number, digits: number) => value.toString(36).padStart(digits, '0');

/** FNV-1a. It tells of accidents, and is no guard against somebody who writes a code by hand. */
function checksumOf(body: string): string {
  const hash = strToU8(body).reduce((sum, byte) => Math.imul(sum ^ byte, 16_777_619), 2_166_136_261);
  return base36(hash >>> 0, DIGITS.checksum);
}

/** Null if it is past the limits, and so could not be read. */
export function pack<Data>(format: LinkFormat<Data>, data: Data): string | null {
  const bytes = strToU8(JSON.stringify(envelopeOf(format, data)));
  const body = deflated(bytes, { level: 9 }).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const code = base36(body.length, DIGITS.length) + checksumOf(body) + body + LAST;
  return bytes.length > LINK_LIMITS.bytes || code.length > LINK_LIMITS.characters ? null : code;
}

/** Reads any text at all, and never throws. Whatever follows the code, such as a full stop, is ignored. */
export function unpack<Data>(format: LinkFormat<Data>, code: string): Unpacked<Data> {
  if (code.length > LINK_LIMITS.characters) return { problem: 'tooBig' };
  const [, length, checksum, rest = ''] = CODE.exec(code) ?? [];
  if (!length) return { problem: /^[0-9a-z]*$/.test(code) ? 'cut' : 'altered' };
  const size = parseInt(length, 36);
  const body = rest.slice(0, size);
  if (checksumOf(body) !== checksum) return { problem: body.length < size ? 'cut' : 'altered' };

  // The spare byte shows that there was more.
  const bytes = inflated(body.replaceAll('-', '+').replaceAll('_', '/'), LINK_LIMITS.bytes + 1);
  if (!bytes) return { problem: 'altered' };
  if (bytes.length > LINK_LIMITS.bytes) return { problem: 'tooBig' };
  const { data, problem } = parseSave<Data | null>({ ...format, empty: null }, strFromU8(bytes));
  return data === null ? { problem: problem === 'newer' ? 'newer' : 'altered' } : { data };
}
