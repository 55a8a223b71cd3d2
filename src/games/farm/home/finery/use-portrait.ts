import { useMemo } from 'react';
import { useHome } from '../use-home.ts';
import { useWardrobe } from '../wardrobe.ts';

/** A seat's farmer in what she wears, if she wears anything. */
export function usePortrait(seat: number): string | undefined {
  const { look } = useHome().data;
  const wardrobe = useWardrobe(look);
  return useMemo(() => wardrobe?.portraitOf(wardrobe.dressed(seat, look)), [wardrobe, seat, look]);
}
