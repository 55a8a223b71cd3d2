import type { LinkProblem } from '../../../../runtime/links.ts';
import { codeIn } from '../../../../shell/share/code-in.ts';
import { linksOn } from '../../../../shell/share/links.ts';
import { readLink, writeLink } from '../link/link.ts';
import type { Finish, Made } from '../made.ts';
import type { Plan } from '../plan/plan.ts';

/** The links to a room on the page that opens rooms. Null if it is too big for one. */
export function linksTo(page: string, plan: Plan, finish: Finish) {
  return linksOn(
    page,
    (most) => writeLink({ ...finish, plan }, most),
    () => writeLink({ ...finish, plan, ghost: null }),
  );
}

/** The room in a code, or in a whole link. */
export function roomIn(text: string): { made: Made; problem?: never } | { made: null; problem: LinkProblem } {
  const read = readLink(codeIn(text));
  if ('problem' in read) return { made: null, problem: read.problem };
  const { plan, ...finish } = read.shared;
  return { made: { plan, finish } };
}
