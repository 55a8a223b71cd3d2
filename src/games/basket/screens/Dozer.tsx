import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import type { Land } from '../lands.ts';
import { useBasketWords } from '../words/index.ts';
import { LiveMascot } from './LiveMascot.tsx';

/** The basket, napping through a pause. */
export function Dozer({ land }: { land: Land }) {
  const t = useBasketWords();
  return (
    <div className="dda-dozer dda-outlined" aria-hidden>
      <LiveMascot mood="blinking" hat={HATS[land]} treats={LAND_ART[land].things.treat.pictures} />
      <i>{t('pause.snore')}</i>
    </div>
  );
}
