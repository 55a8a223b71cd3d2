import { useShell } from '../mount/store.ts';

/** A stylesheet that React puts in the page's head, once however many games ask for it. */
export function Styles({ name, children }: { name: string; children: string }) {
  return (
    <style
      // Dark Reader leaves sheets of this class alone. It would put pale words on pastel buttons.
      className="stylus"
      href={`daydream-arcade-${name}`}
      precedence="daydream-arcade"
      nonce={useShell().props.nonce}
    >
      {children}
    </style>
  );
}
