import type { PlanName } from '../plan/names.ts';
import { WORD_PICTURES } from './pictures.ts';

/** A room's name, for a child who cannot read it. */
export function NamePictures({ name }: { name: PlanName }) {
  return (
    <span className="dda-name-pictures">
      {name.map((word) => (
        <img key={word} src={WORD_PICTURES[word]} alt="" />
      ))}
    </span>
  );
}
