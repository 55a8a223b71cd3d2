// A host may put a game in an iframe or a shadow root. There the globals belong to another page, and
// `instanceof Element` is false.

export function windowOf(node: Node): Window & typeof globalThis {
  return node.ownerDocument?.defaultView ?? window;
}

/** The document or shadow root that holds a node. */
export function treeOf(node: Node): DocumentOrShadowRoot {
  return node.getRootNode() as Document | ShadowRoot;
}

/** The element that an event fell on, or the nearest one around it, that matches a selector. */
export function closestTo(target: EventTarget | null, selector: string): HTMLElement | null {
  return target && 'closest' in target ? (target as Element).closest<HTMLElement>(selector) : null;
}

/** Calls back when an element's size changes. Returns the function that stops. */
export function watchSize(element: Element, onResize: () => void): () => void {
  const observer = new (windowOf(element).ResizeObserver)(onResize);
  observer.observe(element);
  return () => observer.disconnect();
}
