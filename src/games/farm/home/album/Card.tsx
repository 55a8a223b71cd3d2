import type { ReactNode } from 'react';
import { DECORATION_STILLS } from '../art/stills.ts';
import { Bloom } from '../living/Bloom.tsx';
import type { Entry } from './entries.ts';

interface CardProps {
  entry: Entry;
  /** Each new number above 0 makes the portrait jump. */
  beat: number;
  onPress: () => void;
  children: ReactNode;
}

/** A portrait over what brings it: a cross's parents, or what an animal likes. */
export function Card({ entry: { isFound, name, clues, words }, beat, onPress, children }: CardProps) {
  return (
    <button type="button" aria-label={words} data-found={isFound || undefined} onClick={onPress}>
      <span key={beat} className="dda-album-portrait" data-jumping={beat > 0 || undefined}>
        {children}
      </span>
      {isFound && <span className="dda-album-name">{name}</span>}
      <span className="dda-album-clues">
        {clues.map((clue) =>
          'flower' in clue ? (
            <span key={clue.flower} data-secret={clue.isSecret || undefined}>
              <Bloom flower={clue.flower} isHead isShadow={clue.isSecret} />
            </span>
          ) : (
            <span key={clue.decoration}>
              <img src={DECORATION_STILLS[clue.decoration].picture} alt="" />
            </span>
          ),
        )}
      </span>
    </button>
  );
}
