import css from './box.css?inline';

/**
 * Gives an element its size, from a shadow root. The game itself is slotted in and stays in the page, where
 * the host's styles and tests can see its data attributes.
 */
export function createBox(element: HTMLElement) {
  const style = document.createElement('style');
  const standIn = document.createElement('div');
  const message = document.createElement('p');
  style.nonce = element.nonce;
  style.append(css);
  message.setAttribute('role', 'alert');
  standIn.append(message);
  element.attachShadow({ mode: 'open' }).append(style, standIn);

  return {
    showGame: () => standIn.replaceWith(document.createElement('slot')),
    showFailure: () =>
      message.replaceChildren('The game could not be loaded. Check the connection, and reload the page.'),
  };
}

export type Box = ReturnType<typeof createBox>;
