import { ROOM_IDS } from '../../rooms/list.ts';
import { readDraft, type Draft, type SectionDraft } from '../../rules/room-text/draft.ts';
import { START, type MistakeKind, type Position } from '../../rules/room-text/mistakes.ts';
import { parseRoom } from '../../rules/room-text/parse-room.ts';
import { SIGN_HINTS } from '../../rules/room/room.ts';
import { build } from './build.ts';
import { limitPassed, type Limit } from './limits.ts';
import { nameFromText, type PlanName } from './names.ts';
import type { Page, Plan } from './plan.ts';
import { withLanding, withOneWayOut } from './way-out.ts';

// To and from the text of docs/rooms.md.

/** What is wrong with a text: as a room of the game, or only as a made one. */
export type Flaw = Position & ({ kind: MistakeKind | 'noWayOut' } | { kind: 'pastLimit'; limit: Limit });

export type Opened = { plan: Plan; mistakes: [] } | { plan: null; mistakes: Flaw[] };

/** Whatever still needs something is left out, as it is from play. */
export function toText(plan: Plan): string {
  return build(plan).text;
}

/** Reads any text at all. No free text is kept: the room takes `name`, unless its own is of picture words. */
export function fromText(text: string, name: PlanName): Opened {
  const { room, mistakes } = parseRoom(text, ROOM_IDS);
  if (!room) return { plan: null, mistakes };
  const draft = draftOf(text);
  return open(draft, draft.sections.map(pageOf), nameFromText(draft.name) ?? name);
}

/** One section of a room of the game, with the way out where the next one's lamp was. */
export function fromSection(text: string, index: number, name: PlanName): Opened {
  const draft = draftOf(text);
  const [page, next] = draft.sections.slice(index, index + 2).map(pageOf);
  const pages = page ? [next ? withLanding(page, next, draft.isUpward) : page] : [];
  return open(draft, pages, name);
}

/** For a text that is known to have no mistakes. */
function draftOf(text: string): Draft {
  return readDraft(text, ROOM_IDS, () => {});
}

/** A made room stands alone, so every door is a way out. */
function pageOf({ rows, signs }: SectionDraft): Page {
  return {
    rows: rows.map(({ text }) => text.replace(/[1-9]/g, 'E')),
    signs: signs.flatMap(({ text }) => SIGN_HINTS.filter((hint) => hint === text)),
  };
}

function open({ look, tune = look, isUpward }: Draft, [first, ...rest]: Page[], name: PlanName): Opened {
  if (!first) return refused({ ...START, kind: 'empty' });
  const plan = withOneWayOut({
    name,
    look,
    tune,
    join: isUpward ? 'upward' : 'across',
    pages: [first, ...rest],
  });
  if (!plan) return refused({ ...START, kind: 'noWayOut' });
  const limit = limitPassed(plan);
  return limit ? refused({ ...START, kind: 'pastLimit', limit }) : { plan, mistakes: [] };
}

function refused(flaw: Flaw): Opened {
  return { plan: null, mistakes: [flaw] };
}
