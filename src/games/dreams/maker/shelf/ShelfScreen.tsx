import { useRef } from 'react';
import twoFaces from '../../../../shell/art/two-faces.svg';
import { useShellState, type ShellState } from '../../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button, RoundButton } from '../../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import pj from '../../art/characters/pj-face.svg';
import crayons from '../../art/things/crayons.svg';
import { useMakerWords } from '../../words/maker.ts';
import bin from './art/bin.svg';
import file from './art/file.svg';
import gift from './art/gift.svg';
import plus from './art/new.svg';
import { Attic } from './Attic.tsx';
import type { Exhibit } from './racks.ts';
import { RoomCard } from './RoomCard.tsx';
import type { RackName, Racks } from './use-racks.ts';

/** The others' shelf wears the face of whoever made a room last, once that has arrived. */
const TABS: { rack: RackName; picture: string }[] = [
  { rack: 'mine', picture: crayons },
  { rack: 'family', picture: twoFaces },
  { rack: 'examples', picture: gift },
  { rack: 'dream', picture: pj },
  { rack: 'bin', picture: bin },
];

/** It turns pages because nothing in a game scrolls. shelf.css has the same shapes. */
function cardsIn({ size: { width, height } }: ShellState): number {
  if (width < 560 || width < height) return height < 520 ? 2 : 6;
  return height < 420 ? 3 : 6;
}

/** Which part of the shelf is in view. `first` is a card on its page. */
export interface Browsing {
  rack: RackName;
  first: number;
}

interface ShelfScreenProps {
  racks: Racks;
  browsing: Browsing;
  onBrowse: (browsing: Browsing) => void;
  onOpen: (exhibit: Exhibit) => void;
  onNew: () => void;
  onFile: (file: File) => void;
  onLeave: () => void;
}

export function ShelfScreen({ racks, browsing, onBrowse, onOpen, onNew, onFile, onLeave }: ShelfScreenProps) {
  const t = useMakerWords();
  const perPage = useShellState(cardsIn);
  const pickerRef = useRef<HTMLInputElement>(null);
  const tabs = TABS.filter(({ rack }) => rack === 'mine' || racks[rack].length > 0);
  const { rack = 'mine' } = tabs.find((tab) => tab.rack === browsing.rack) ?? {};
  const label = t(`maker.shelf.racks.${rack}`);
  const cards: (Exhibit | 'new' | 'file')[] = rack === 'mine' ? ['new', ...racks.mine, 'file'] : racks[rack];
  const pages = Math.ceil(cards.length / perPage);
  const page = Math.min(Math.floor(browsing.first / perPage), pages - 1);
  const turn = (by: number) => onBrowse({ rack, first: ((page + by + pages) % pages) * perPage });

  function pick(picker: HTMLInputElement): void {
    const [picked] = picker.files ?? [];
    // Or choosing the same file again would be no change.
    picker.value = '';
    if (picked) onFile(picked);
  }

  function cardFor(card: (typeof cards)[number], index: number) {
    const isMain = index === 0;
    if (typeof card === 'object')
      return <RoomCard key={card.key} exhibit={card} isMain={isMain} onOpen={() => onOpen(card)} />;
    const isNew = card === 'new';
    return (
      <Button
        key={card}
        className={`dda-card dda-${card}-room`}
        isMain={isMain}
        onClick={isNew ? onNew : () => pickerRef.current?.click()}
      >
        <span className="dda-card-picture">
          <img src={isNew ? plus : file} alt="" />
        </span>
        <strong>{t(isNew ? 'maker.shelf.new' : 'maker.shelf.file')}</strong>
      </Button>
    );
  }

  return (
    <ScreenLayer label={t('maker.title')} className="dda-shelf">
      <Attic />
      <Title>{t('maker.shelf.title')}</Title>
      <RoundButton icon="leave" label={t('maker.shelf.leave')} data-shortcut="back" onClick={onLeave} />
      <nav aria-label={t('maker.shelf.allRacks')}>
        {tabs.map((tab) => (
          <Button
            key={tab.rack}
            className="dda-round dda-rack"
            aria-label={t(`maker.shelf.racks.${tab.rack}`)}
            title={t(`maker.shelf.racks.${tab.rack}`)}
            aria-pressed={tab.rack === rack}
            onClick={() => onBrowse({ rack: tab.rack, first: 0 })}
          >
            <img src={racks[tab.rack][0]?.maker?.picture ?? tab.picture} alt="" />
          </Button>
        ))}
      </nav>
      <div className="dda-boards">{cards.slice(page * perPage, (page + 1) * perPage).map(cardFor)}</div>
      <footer>
        {pages > 1 && <RoundButton icon="left" label={t('maker.shelf.previous')} onClick={() => turn(-1)} />}
        <h2 className="dda-outlined">
          <span>{label}</span>
          {pages > 1 && (
            <small aria-live="polite">{t('maker.outOf', { count: page + 1, total: pages })}</small>
          )}
        </h2>
        {pages > 1 && <RoundButton icon="right" label={t('maker.shelf.next')} onClick={() => turn(1)} />}
        <ReadAloud words={label} />
      </footer>
      <input
        ref={pickerRef}
        type="file"
        hidden
        aria-label={t('maker.shelf.picker')}
        onChange={(event) => pick(event.currentTarget)}
      />
    </ScreenLayer>
  );
}
