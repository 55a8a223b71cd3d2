import type { ComponentType } from 'react';
import { kebabCase, propertiesFor, type Readers } from './attributes.ts';
import { createBox, type Box } from './box.ts';
import type { Mounted } from './mount.tsx';

/** Defines an element that shows a game. React and the game are downloaded when one is first put on a page. */
export function defineGame(tag: string, readers: Readers, load: () => Promise<ComponentType<object>>): void {
  // Two parts of a page may each bring a copy of this script.
  if (customElements.get(tag)) return;
  const names = Object.keys(readers);

  class GameElement extends HTMLElement {
    static observedAttributes = names.map(kebabCase);

    #box: Box | undefined;
    #game: Mounted | undefined;
    /** The document or shadow root that the game has put its styles in. */
    #home: Node | undefined;

    connectedCallback(): void {
      this.#adoptEarlyProperties();
      this.#box ??= createBox(this);
      void this.#open(this.#box);
    }

    disconnectedCallback(): void {
      // A move is a removal and an insertion, and by the microtask it has had both.
      queueMicrotask(() => {
        if (this.#home !== this.getRootNode()) this.#close();
        // Not every browser says that a move has taken the focus, and the run would go on unsteered.
        else this.querySelector('[data-game]')?.dispatchEvent(new FocusEvent('focusout'));
      });
    }

    attributeChangedCallback(): void {
      this.#game?.update(this.#props());
    }

    /** A property that was set before the element was defined hides the real one. */
    #adoptEarlyProperties(): void {
      for (const [name, value] of Object.entries(this).filter(([key]) => names.includes(key))) {
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    async #open(box: Box): Promise<void> {
      try {
        const [{ mount }, Game] = await Promise.all([import('./mount.tsx'), load()]);
        if (!this.isConnected || this.#game) return;
        box.showGame();
        this.#home = this.getRootNode();
        this.#game = mount(this, Game, this.#props());
      } catch (error) {
        box.showFailure();
        reportError(error);
      }
    }

    #close(): void {
      this.#game?.unmount();
      this.#game = undefined;
    }

    #props(): object {
      const send = (type: string) => (detail?: unknown) =>
        void this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      return {
        ...Object.fromEntries(names.map((name) => [name, Reflect.get(this, name)])),
        // Browsers empty the attribute to keep it secret, and leave its value in the property.
        nonce: this.nonce || undefined,
        onStart: send('start'),
        onFinish: send('finish'),
        onThemeChange: send('themechange'),
      };
    }
  }

  Object.defineProperties(GameElement.prototype, propertiesFor(readers));
  customElements.define(tag, GameElement);
}
