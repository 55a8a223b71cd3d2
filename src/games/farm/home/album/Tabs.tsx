import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { useFarmWords } from '../../words/index.ts';
import { ANIMAL_ART } from '../art/animals/index.ts';
import { Bloom } from '../living/Bloom.tsx';
import type { PageName } from './pages.ts';
import css from './pages.css?inline';

const TABS: [PageName, ReactNode][] = [
  ['flowers', <Bloom key="daisy" flower="daisy" isHead />],
  ['crosses', <Bloom key="heart" flower="heartflower" isHead />],
  ['animals', <img key="owl" src={ANIMAL_ART.owl.picture} alt="" />],
];

export function Tabs({ page, onTurn }: { page: PageName; onTurn: (page: PageName) => void }) {
  const t = useFarmWords();
  return (
    <nav aria-label={t('album.tabs')}>
      <Styles name="farm-album">{css}</Styles>
      {TABS.map(([name, picture]) => (
        <Button
          key={name}
          className="dda-round"
          aria-label={t(`album.pages.${name}.name`)}
          title={t(`album.pages.${name}.name`)}
          aria-pressed={name === page}
          onClick={() => onTurn(name)}
        >
          {picture}
        </Button>
      ))}
    </nav>
  );
}
