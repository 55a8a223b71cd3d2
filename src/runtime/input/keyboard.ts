import { windowOf } from '../dom.ts';
import { createButtonState, type Buttons } from './buttons.ts';

/** Key names in lower case, as `KeyboardEvent.key` spells them: `a`, `arrowleft`, `escape`. */
export type KeyMap<Meaning> = Readonly<Partial<Record<string, Meaning>>>;

/**
 * What a key press means, if anything. The letter on the key comes first, so the key that a prompt names
 * works on any layout; its position comes second, for layouts without that letter.
 */
export function meaningOf<Meaning>(event: KeyboardEvent, keys: KeyMap<Meaning>): Meaning | undefined {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut) return undefined;
  return keys[event.key.toLowerCase()] ?? keys[event.code.replace(/^(Key|Digit)/, '').toLowerCase()];
}

/** Follows the keys pressed inside `root`. The returned function gives them for one tick. */
export function watchKeys<Action>(
  root: HTMLElement,
  keys: KeyMap<Action>,
  signal: AbortSignal,
): () => Buttons<Action> {
  // By position, because a key's name can change between press and release (Shift, Caps Lock).
  const { down: held, press: note, read } = createButtonState<string, Action>();

  function press(event: KeyboardEvent): void {
    const action = meaningOf(event, keys);
    if (action === undefined) return;
    event.preventDefault();
    held.set(event.code, action);
    if (!event.repeat) note(action);
  }

  function release(event: KeyboardEvent): void {
    held.delete(event.code);
    // macOS sends no release for a key that is let go while Command is down.
    if (event.key === 'Meta') held.clear();
  }

  // Before the menus hear it, or the key that resumes would arrive after play had begun, and count in it.
  root.addEventListener('keydown', press, { signal, capture: true });
  // On the document, because the focus may have left the game by then.
  root.ownerDocument.addEventListener('keyup', release, { signal, capture: true });
  // A context menu swallows releases, and so does another window.
  root.addEventListener('contextmenu', () => held.clear(), { signal });
  windowOf(root).addEventListener('blur', () => held.clear(), { signal });

  return read;
}
