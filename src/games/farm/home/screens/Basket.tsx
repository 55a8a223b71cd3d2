import { useShellState } from '../../../../shell/mount/store.ts';
import { Button, RoundButton } from '../../../../shell/ui/Button.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { clamp } from '../../../../sim/math.ts';
import { useHomeWords } from '../../words/home.ts';
import basket from '../art/icons/basket.svg';
import { putDown, takeDecoration, takeFlower } from '../handling.ts';
import type { Advice } from '../rules/advice.ts';
import { isDecoration, isWorn, partOf } from '../rules/looks.ts';
import { nameOfFlower, useWording } from '../wording.ts';
import { showHeld, showWearer } from './looking.ts';
import { PageButton, usePages } from './pages.tsx';
import { FlowerPicture, GoodPicture } from './pictures.tsx';
import { shelvesOf, type Item, type Shelf } from './shelves.ts';
import { useVisit } from './visit-context.ts';

export interface Opened {
  shelf: Shelf;
  /** The empty bed that she tapped, where a flower goes straight in. */
  bed: number | null;
}

interface BasketProps {
  opened: Opened;
  advice: Advice;
  onOpen: (opened: Opened | null) => void;
}

const ItemPicture = ({ item }: { item: Item }) =>
  'flower' in item ? <FlowerPicture flower={item.flower} /> : <GoodPicture good={item.good} />;

/** All that is hers and not out in the garden, on a tray that leaves the garden in view. */
export function Basket({ opened, advice, onOpen }: BasketProps) {
  const t = useHomeWords();
  const shelves = shelvesOf(useVisit().home);
  const open = shelves.find(({ shelf }) => shelf === opened.shelf) ?? shelves[0];

  return (
    <div className="dda-home-basket">
      <div className="dda-home-tabs">
        {shelves.length > 1 &&
          shelves.map(({ shelf, items: [item] }) => (
            <Button
              key={shelf}
              className="dda-round"
              aria-label={t(`home.basket.shelves.${shelf}`)}
              aria-pressed={shelf === open?.shelf}
              onClick={() => onOpen({ ...opened, shelf })}
            >
              {item && <ItemPicture item={item} />}
            </Button>
          ))}
        <RoundButton
          icon="tick"
          label={t('home.basket.close')}
          isMain={!open}
          data-shortcut="back"
          onClick={() => onOpen(null)}
        />
      </div>
      {open ? (
        <Tray
          key={open.shelf}
          items={open.items}
          bed={opened.bed}
          advice={advice}
          onTaken={() => onOpen(null)}
        />
      ) : (
        <div className="dda-home-tray">
          <img src={basket} alt="" />
          <p>{t('home.basket.empty')}</p>
          <ReadAloud words={t('home.basket.empty')} />
        </div>
      )}
    </div>
  );
}

interface TrayProps {
  items: Item[];
  bed: number | null;
  advice: Advice;
  onTaken: () => void;
}

function Tray({ items, bed, advice, onTaken }: TrayProps) {
  const t = useHomeWords();
  const wording = useWording();
  const { visit, home } = useVisit();
  const size = useShellState((state) => state.size);
  const perPage = clamp(
    Math.floor((size.width - 120) / Math.max(62, Math.min(size.width, size.height) / 6.5)),
    3,
    9,
  );
  const advised = items.find((item) =>
    'flower' in item
      ? advice.type === 'plant' && advice.flower === item.flower
      : advice.type === 'place' && advice.decoration === item.good,
  );
  const { shown, turn } = usePages(items, perPage, advised && items.indexOf(advised));
  const main = shown.find((item) => item === advised) ?? shown[0];

  function take(item: Item) {
    if ('flower' in item) {
      if (bed === null) takeFlower(visit, home, item.flower);
      else putDown(visit, { type: 'flower', flower: item.flower, from: null, bed });
    } else if (isDecoration(item.good)) takeDecoration(visit, home, item.good);
    else {
      // The basket stays open, for trying one thing after another.
      visit.send({ type: 'wear', good: item.good });
      return showWearer(visit, size, partOf(item.good));
    }
    showHeld(visit, size);
    onTaken();
  }

  return (
    <div className="dda-home-tray">
      <PageButton way="left" turn={turn} />
      {shown.map((item) => {
        const name = 'flower' in item ? nameOfFlower(wording, item.flower) : t(`home.goods.${item.good}`);
        const isOn = 'good' in item && !isDecoration(item.good) ? isWorn(home, item.good) : undefined;
        return (
          <Button
            key={'flower' in item ? item.flower : item.good}
            className="dda-card"
            isMain={item === main}
            title={name}
            aria-label={item.count > 1 ? t('home.basket.several', { thing: name, count: item.count }) : name}
            aria-pressed={isOn}
            onClick={() => take(item)}
          >
            <ItemPicture item={item} />
            {item.count > 1 && <b>{Math.min(item.count, 99)}</b>}
            {isOn && (
              <b>
                <Icon name="tick" />
              </b>
            )}
          </Button>
        );
      })}
      <PageButton way="right" turn={turn} />
    </div>
  );
}
