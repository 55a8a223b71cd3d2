import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { fullTitle, pageAt } from './pages.ts';

/** Gives the page the title of its address, unless it has something else to say. */
export function useTitle(instead?: string): void {
  const { pathname } = useLocation();
  const title = instead ? fullTitle(instead) : pageAt(pathname).title;
  useEffect(() => {
    document.title = title;
  }, [title]);
}
