import { useSearchParams } from 'react-router';

/** The address's `?seed=N`. Anything but a number is passed on as NaN, for the game to refuse by name. */
export function useSeed(): number | undefined {
  const [parameters] = useSearchParams();
  const text = parameters.get('seed');
  return text ? Number(text) : undefined;
}
