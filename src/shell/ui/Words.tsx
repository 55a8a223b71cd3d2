import type { ReactNode } from 'react';

/**
 * For children that may be a string and will have siblings. A page translator swaps text nodes for its own, after
 * which React can change or remove only a text that is the whole content of an element.
 */
export function Words({ children }: { children: ReactNode }) {
  return typeof children === 'string' ? <span>{children}</span> : children;
}
