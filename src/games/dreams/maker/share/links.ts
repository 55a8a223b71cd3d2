import type { LinkProblem } from '../../../../runtime/links.ts';
import { readLink, writeLink } from '../link/link.ts';
import type { Finish, Made } from '../made.ts';
import type { Plan } from '../plan/plan.ts';
import { codeIn } from './code-in.ts';

/** Chat apps cut anything longer. */
const LONGEST_LINK = 2000;
/** Past this a square is hard to scan, so it does without the ghost. */
const EASY_TO_SCAN = 700;

/** The links to a room on the page that opens rooms. Null if it is too big for one. */
export function linksTo(page: string, plan: Plan, finish: Finish) {
  const start = `${page.replace(/#.*/s, '')}#`;
  const linkWith = (ghost: Finish['ghost']) => {
    const code = writeLink({ ...finish, plan, ghost }, LONGEST_LINK - start.length);
    return code && start + code;
  };
  const whole = linkWith(finish.ghost);
  if (!whole) return null;
  return { whole, forCamera: whole.length <= EASY_TO_SCAN ? whole : (linkWith(null) ?? whole) };
}

/** The room in a code, or in a whole link. */
export function roomIn(text: string): { made: Made; problem?: never } | { made: null; problem: LinkProblem } {
  const read = readLink(codeIn(text));
  if ('problem' in read) return { made: null, problem: read.problem };
  const { plan, ...finish } = read.shared;
  return { made: { plan, finish } };
}
