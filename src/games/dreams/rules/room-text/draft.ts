import {
  LOOK_NAMES,
  SIGN_HINTS,
  TUNE_NAMES,
  type Door,
  type Look,
  type Room,
  type RoomId,
  type TuneName,
} from '../room/room.ts';
import { LIMITS, type Position, type Report } from './mistakes.ts';

// The first reading of a room's text: its settings, and the rows of each section.

/** A line, or a part of one. */
export interface Phrase extends Position {
  text: string;
}

export interface SectionDraft {
  heading: Position;
  name: Phrase;
  id?: Phrase;
  stars: Phrase[];
  signs: Phrase[];
  rows: Phrase[];
}

export interface Draft {
  name: string;
  look: Look;
  tune?: TuneName;
  isUpward: boolean;
  players: Room['players'];
  /** By symbol. */
  doors: Map<string, Position & Pick<Door, 'leadsTo' | 'needsKeys' | 'starsNeeded'>>;
  sections: SectionDraft[];
}

export const DOOR_SYMBOL = /^[1-9]$/;
const ID = /^[a-z0-9-]+$/;
const STAR_LOCK = /^([1-9]\d?)-stars?$/;
const SETTING = /^([a-z]+)\s*:\s*/i;
const OF_SECTION = new Set(['id', 'stars', 'signs']);

/** Trimming also takes care of a byte order mark. */
function linesOf(text: string): Phrase[] {
  return text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((raw, index) => ({ text: raw.trim(), line: index + 1, column: raw.search(/\S/) + 1 }))
    .filter((line) => line.text !== '' && !line.text.startsWith(';'));
}

/** Capitals and commas make no difference to words. */
function wordsOf({ text, line, column }: Phrase): Phrase[] {
  return [...text.matchAll(/[^\s,]+/g)].map(({ 0: word, index }) => ({
    text: word.toLowerCase(),
    line,
    column: column + index,
  }));
}

export function readDraft(text: string, roomIds: readonly RoomId[], report: Report): Draft {
  const draft: Draft = {
    name: '',
    look: 'castles',
    isUpward: false,
    players: 1,
    doors: new Map(),
    sections: [],
  };
  const alreadySet = new Set<string>();

  function oneOf<Word extends string>(choices: readonly Word[], word: Phrase): Word | undefined {
    const choice = choices.find((each) => each === word.text.toLowerCase());
    if (!choice) report(word, 'wrongWord', `"${word.text}" is not one of ${choices.join(', ')}`);
    return choice;
  }

  function short(name: Phrase): Phrase {
    if (name.text.length > LIMITS.name)
      report(name, 'tooBig', `a name or an id has at most ${LIMITS.name} characters`);
    return name;
  }

  function idsIn(value: Phrase): Phrase[] {
    const ids = wordsOf(value).map(short);
    for (const id of ids)
      if (!ID.test(id.text)) report(id, 'wrongWord', 'an id has only the letters a to z, digits and hyphens');
    return ids;
  }

  function readDoor(value: Phrase): void {
    const [symbol, room, lock, spare] = wordsOf(value);
    if (!symbol || !room || spare || !DOOR_SYMBOL.test(symbol.text)) {
      report(spare ?? value, 'wrongWord', 'a door has a digit from 1 to 9 and a room, as in "door: 1 tower"');
      return;
    }
    if (draft.doors.has(symbol.text)) report(symbol, 'sameId', `there is already a door ${symbol.text}`);
    if (!roomIds.includes(room.text)) report(room, 'doorToNowhere', `there is no room "${room.text}"`);
    const needsKeys = lock?.text === 'locked';
    const starsNeeded = Number(STAR_LOCK.exec(lock?.text ?? '')?.[1] ?? 0);
    if (lock && !needsKeys && starsNeeded === 0)
      report(lock, 'wrongWord', `"${lock.text}" is not "locked", or a number of stars such as "5-stars"`);
    const { line, column } = symbol;
    draft.doors.set(symbol.text, { line, column, leadsTo: room.text, needsKeys, starsNeeded });
  }

  function setOnRoom(setting: string, value: Phrase, line: Phrase): void {
    if (setting === 'name') draft.name = short(value).text;
    else if (setting === 'look') draft.look = oneOf(LOOK_NAMES, value) ?? draft.look;
    else if (setting === 'tune') draft.tune = oneOf(TUNE_NAMES, value);
    else if (setting === 'join') draft.isUpward = oneOf(['across', 'upward'], value) === 'upward';
    else if (setting === 'players') draft.players = oneOf(['1', '2'], value) === '2' ? 2 : 1;
    else
      report(
        line,
        'strayLine',
        `"${setting}" is not one of name, look, tune, join, players, door, section, id, stars, signs`,
      );
  }

  function setOnSection(section: SectionDraft, setting: string, value: Phrase): void {
    if (setting === 'stars') section.stars = idsIn(value);
    else if (setting === 'signs') {
      section.signs = wordsOf(value);
      for (const word of section.signs) oneOf(SIGN_HINTS, word);
    } else {
      const [id, second] = idsIn(value);
      if (!id || second) report(second ?? value, 'wrongWord', 'an id is one word');
      section.id = id;
    }
  }

  function setOnce(setting: string, scope: string | number, line: Phrase): void {
    if (alreadySet.has(setting + scope)) report(line, 'strayLine', `there is already a "${setting}:" line`);
    alreadySet.add(setting + scope);
  }

  for (const line of linesOf(text)) {
    const [head = '', word = ''] = SETTING.exec(line.text) ?? [];
    const setting = word.toLowerCase();
    const value = { ...line, text: line.text.slice(head.length), column: line.column + head.length };
    const section = draft.sections.at(-1);

    if (setting === 'section')
      draft.sections.push({ heading: line, name: short(value), stars: [], signs: [], rows: [] });
    else if (setting === 'door') readDoor(value);
    else if (setting && !OF_SECTION.has(setting)) {
      setOnRoom(setting, value, line);
      setOnce(setting, '', line);
    } else if (!section) report(line, 'strayLine', 'this line needs a "section:" line before it');
    else if (setting) {
      setOnSection(section, setting, value);
      setOnce(setting, section.heading.line, line);
    } else section.rows.push(line);
  }
  return draft;
}
