import { useState } from 'react';
import { RoundButton } from '../../../../shell/ui/Button.tsx';

type Turn = ((step: number) => void) | undefined;

/** Shows a list a page at a time, starting where `first` is. A list of one page has no `turn`. */
export function usePages<Item>(
  items: readonly Item[],
  perPage: number,
  first = 0,
): { shown: Item[]; turn: Turn } {
  const [anchor, setAnchor] = useState(first);
  const pages = Math.max(Math.ceil(items.length / perPage), 1);
  const page = Math.min(Math.floor(anchor / perPage), pages - 1);
  return {
    shown: items.slice(page * perPage, (page + 1) * perPage),
    turn: pages > 1 ? (step) => setAnchor(((page + step + pages) % pages) * perPage) : undefined,
  };
}

const WAYS = { left: { label: 'Previous page', step: -1 }, right: { label: 'Next page', step: 1 } };

/** The pages go round, so it is never dead. */
export function PageButton({ way, turn }: { way: keyof typeof WAYS; turn: Turn }) {
  const { label, step } = WAYS[way];
  return turn && <RoundButton icon={way} label={label} data-repeats onClick={() => turn(step)} />;
}
