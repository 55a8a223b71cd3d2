import { createContext, use } from 'react';
import type { Home } from '../rules/home.ts';
import type { Visit } from '../visit.ts';

export const VisitContext = createContext<{ visit: Visit; home: Home } | null>(null);

export function useVisit() {
  const found = use(VisitContext);
  if (!found) throw new Error('This component belongs inside <HomeScreen>.');
  return found;
}
