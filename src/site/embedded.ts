/** With `?embed`, the site is a guest in another page's frame, and shows one game with no way out of it. */
export function isEmbedded(): boolean {
  return new URLSearchParams(location.search).has('embed');
}

/** Any page may frame a game, and a result says nothing of who played. */
const tellParent = (message: object) => parent.postMessage(message, '*');

export const MESSAGES_TO_PARENT = {
  onStart: () => tellParent({ type: 'start' }),
  onFinish: (result: unknown) => tellParent({ type: 'finish', result }),
};
