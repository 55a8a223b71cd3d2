import { useState } from 'react';
import { RoundButton } from '../../../../shell/ui/Button.tsx';

/** Shows a list a page at a time, starting where `first` is. Its two buttons go round, so neither is ever dead. */
export function usePages<Item>(items: readonly Item[], perPage: number, first = 0) {
  const [anchor, setAnchor] = useState(Math.max(first, 0));
  const pages = Math.max(Math.ceil(items.length / perPage), 1);
  const page = Math.min(Math.floor(anchor / perPage), pages - 1);
  const turner = (icon: 'left' | 'right', label: string, step: number) =>
    pages > 1 && (
      <RoundButton
        icon={icon}
        label={label}
        data-turn={icon}
        data-repeats
        onClick={() => setAnchor(((page + step + pages) % pages) * perPage)}
      />
    );
  return {
    shown: items.slice(page * perPage, (page + 1) * perPage),
    earlier: turner('left', 'Previous page', -1),
    later: turner('right', 'Next page', 1),
  };
}
