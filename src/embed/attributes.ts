import type { BasketProperties, DreamsProperties, GameProperties } from './types.ts';

/** Turns an attribute's text into a prop. Text that it cannot read goes on as it is, for the game to refuse. */
type Reader = (text: string, attribute: string) => unknown;

/** By the prop's name. */
export type Readers = Record<string, Reader>;

const number: Reader = (text) => (/^-?\d+$/.test(text) ? Number(text) : text);

const textOrNull: Reader = (text) => (text === '' || text === 'null' ? null : text);

// React 18 and most templates write a false value out, where HTML would drop the attribute.
const boolean: Reader = (text, attribute) => {
  if (text === 'false') return false;
  return ['', 'true', attribute].includes(text) || text;
};

export const GAME_PROPS: Record<keyof GameProperties, Reader> = {
  seed: number,
  gentle: boolean,
  players: number,
  locale: (text) => text || undefined,
  paused: boolean,
  muted: boolean,
  autoFocus: boolean,
  storageKey: textOrNull,
};

export const THEME_PROPS: Record<Exclude<keyof BasketProperties, keyof GameProperties>, Reader> = {
  theme: textOrNull,
  defaultTheme: textOrNull,
  challengePage: textOrNull,
};

export const ROOM_PROPS: Record<Exclude<keyof DreamsProperties, keyof GameProperties>, Reader> = {
  room: textOrNull,
  roomPage: textOrNull,
};

/** A prop's attribute, or a component's tag. */
export function kebabCase(name: string): string {
  return name.replaceAll(/\B[A-Z]/g, '-$&').toLowerCase();
}

/** For each prop, a property of the element that is read from its attribute and written to it. */
export function propertiesFor(readers: Readers): PropertyDescriptorMap {
  return Object.fromEntries(
    Object.entries(readers).map(([name, read]) => [name, reflect(kebabCase(name), read)]),
  );
}

function reflect(attribute: string, read: Reader): PropertyDescriptor {
  return {
    get(this: Element) {
      const text = this.getAttribute(attribute);
      return text === null ? undefined : read(text, attribute);
    },
    set(this: Element, value: string | number | boolean | null | undefined) {
      const isUnset = value === undefined || value === false || (value === null && read !== textOrNull);
      if (isUnset) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value === true || value === null ? '' : String(value));
    },
  };
}
