import { useState } from 'react';
import { RoundButton } from '../../../../shell/ui/Button.tsx';
import { useHomeWords } from '../../words/home.ts';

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

const STEPS = { left: -1, right: 1 };

/** The pages go round, so it is never dead. */
export function PageButton({ way, turn }: { way: keyof typeof STEPS; turn: Turn }) {
  const t = useHomeWords();
  return (
    turn && (
      <RoundButton
        icon={way}
        label={t(`home.turnPage.${way}`)}
        data-repeats
        onClick={() => turn(STEPS[way])}
      />
    )
  );
}
