import { createContext } from 'react';
import type { Outfit } from '../art/basket/index.ts';

/** Puts what has been chosen for a seat over its basket's own outfit. */
export type Dress = (own: Outfit, seat: number) => Outfit;

export const UNDRESSED: Dress = (own) => own;

export const DressContext = createContext(UNDRESSED);
