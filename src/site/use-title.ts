import { useEffect } from 'react';

/** Sets the page's title: the most particular part first, the arcade's name last. */
export function useTitle(...parts: (string | undefined)[]): void {
  const title = [...parts, 'Daydream Arcade'].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
  }, [title]);
}
