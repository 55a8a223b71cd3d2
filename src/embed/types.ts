import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BasketAdventuresProps, BasketResult, BasketTheme } from '../games/basket/props.ts';
import type { DreamsResult, InYourDreamsProps } from '../games/dreams/props.ts';
import type { FarmResult } from '../games/farm/props.ts';

export type { BasketResult, BasketTheme, DreamsResult, FarmResult };

/** The props that every element has, as attributes and as properties. */
export type GameProperties = Pick<
  BasketAdventuresProps,
  'seed' | 'gentle' | 'players' | 'locale' | 'paused' | 'muted' | 'autoFocus' | 'storageKey'
>;
export type BasketProperties = GameProperties &
  Pick<BasketAdventuresProps, 'theme' | 'defaultTheme' | 'challengePage'>;
export type DreamsProperties = GameProperties & Pick<InYourDreamsProps, 'room' | 'roomPage'>;

interface GameEvents<Result> {
  start: CustomEvent<null>;
  finish: CustomEvent<Result>;
}

interface BasketEvents extends GameEvents<BasketResult> {
  themechange: CustomEvent<BasketTheme | null>;
}

interface Listens<Events> {
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type BasketAdventuresElement = Listens<BasketEvents> & HTMLElement & BasketProperties;
export type FlowerFarmElement = Listens<GameEvents<FarmResult>> & HTMLElement & GameProperties;
export type InYourDreamsElement = Listens<GameEvents<DreamsResult>> & HTMLElement & DreamsProperties;

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

/** React 18 drops an attribute that is null, so there it is written as an empty one. */
type Attributes<Properties> = {
  [Name in keyof Properties as KebabCase<Name>]: null extends Properties[Name]
    ? Exclude<Properties[Name], null> | ''
    : Properties[Name];
};

/** React 18 does not turn `className` into `class` on a custom element. */
type Tag<Element, Properties> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Attributes<Properties> & { class?: string };

declare global {
  interface HTMLElementTagNameMap {
    'basket-adventures': BasketAdventuresElement;
    'flower-farm': FlowerFarmElement;
    'in-your-dreams': InYourDreamsElement;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'basket-adventures': Tag<BasketAdventuresElement, BasketProperties>;
      'flower-farm': Tag<FlowerFarmElement, GameProperties>;
      'in-your-dreams': Tag<InYourDreamsElement, DreamsProperties>;
    }
  }
}
