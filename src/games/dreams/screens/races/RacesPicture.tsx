import { useDownload } from '../../../../shell/play/use-download.ts';
import { SaveFigures } from '../../../../shell/saves/SavePicture.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { sum } from '../../../../sim/lists.ts';
import pj from '../../art/characters/pj-portrait.svg';
import type { Bests } from '../../races/save.ts';
import { useDreamsWords } from '../../words/index.ts';
import { PLAY } from '../use-downloads.ts';
import css from '../save-pictures.css?inline';

/** The picture has room for no more. */
const MOST_SHOWN = 6;

/** P.J. beside his best medals. */
export function RacesPicture({ data }: { data: Bests }) {
  const t = useDreamsWords();
  const pictures = useDownload(PLAY)?.MEDAL_PICTURES;
  const counts = Object.values(data).map((best) => best?.medals ?? 0);
  counts.sort((a, b) => b - a);
  return (
    <>
      <Styles name="dreams-saves">{css}</Styles>
      <span className="dda-saved-dream">
        <img src={pj} alt="" />
        <span>
          {counts
            .slice(0, MOST_SHOWN)
            .map(
              (count, index) => pictures?.[count - 1] && <img key={index} src={pictures[count - 1]} alt="" />,
            )}
        </span>
      </span>
      <SaveFigures>
        <span className="dda-plate">{t('saves.medals', { count: sum(counts) })}</span>
      </SaveFigures>
    </>
  );
}
