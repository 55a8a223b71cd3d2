import { Styles } from '../../shell/ui/Styles.tsx';
import { useSiteWords } from '../words/index.ts';
import type { FaceName } from './profile.ts';
import { usePictures } from './use-players.ts';
import css from './face.css?inline';

interface FaceProps {
  face: FaceName;
  isGentle?: boolean;
  /** Without one it is decoration. */
  label?: string;
}

/** A player's animal. A gentle player's wears a snail. */
export function Face({ face, isGentle = false, label = '' }: FaceProps) {
  const t = useSiteWords();
  const { [face]: picture, snail } = usePictures([{ face, isGentle }]);
  return (
    <span className="dda-face">
      <Styles name="face">{css}</Styles>
      {picture && <img src={picture} alt={label} />}
      {isGentle && snail && <img className="dda-snail" src={snail} alt={label && t('players.gentle')} />}
    </span>
  );
}
