import { SaveFigures } from '../../../shell/saves/SavePicture.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import picture from '../art/wardrobe/wardrobe.svg';
import { useDreamsWords } from '../words/index.ts';
import { PRIZES } from './prizes.ts';
import { prizesOf, type Wardrobe } from './save.ts';
import css from './button.css?inline';

/** The wardrobe's save, as Settings shows it. */
export function WardrobePicture({ data }: { data: Wardrobe }) {
  const t = useDreamsWords();
  return (
    <>
      <Styles name="dreams-wardrobe-button">{css}</Styles>
      <span className="dda-saved-wardrobe">
        <img src={picture} alt={t('wardrobe.label')} />
      </span>
      <SaveFigures>
        <span className="dda-plate">
          {t('common.countOfAll', { count: prizesOf(data).length, all: PRIZES.length })}
        </span>
      </SaveFigures>
    </>
  );
}
