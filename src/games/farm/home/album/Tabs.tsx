import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { ANIMAL_ART } from '../art/animals/index.ts';
import { Bloom } from '../living/Bloom.tsx';
import { PAGE_WORDS, type PageName } from './pages.ts';
import css from './pages.css?inline';

const TABS: [PageName, ReactNode][] = [
  ['flowers', <Bloom key="daisy" flower="daisy" isHead />],
  ['crosses', <Bloom key="heart" flower="heartflower" isHead />],
  ['animals', <img key="owl" src={ANIMAL_ART.owl.picture} alt="" />],
];

export function Tabs({ page, onTurn }: { page: PageName; onTurn: (page: PageName) => void }) {
  return (
    <nav aria-label="Album pages">
      <Styles name="farm-album">{css}</Styles>
      {TABS.map(([name, picture]) => (
        <Button
          key={name}
          className="dda-round"
          aria-label={PAGE_WORDS[name].label}
          title={PAGE_WORDS[name].label}
          aria-pressed={name === page}
          onClick={() => onTurn(name)}
        >
          {picture}
        </Button>
      ))}
    </nav>
  );
}
