import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Where the element's height is left to its content, this leaves the game its own. */
const FILL = { height: '100%' };

/** A game in a React root of its own. */
export function mount(element: HTMLElement, Game: ComponentType<object>, firstProps: object) {
  const root = createRoot(element);
  let tries = 0;
  element.toggleAttribute('data-fullscreen', true);

  function update(props: object): void {
    // The change may have mended the attribute that the error screen complains of.
    if (element.querySelector('[data-screen="error"]')) tries++;
    root.render(<Game key={tries} {...{ ...props, style: FILL }} />);
  }

  // At once, or the box would be empty for a frame and the page would jump.
  flushSync(() => update(firstProps));
  return { update, unmount: () => root.unmount() };
}

export type Mounted = ReturnType<typeof mount>;
