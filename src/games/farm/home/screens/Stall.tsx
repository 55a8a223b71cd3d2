import { useRef, useState, type CSSProperties } from 'react';
import type { Size } from '../../../../runtime/canvas/painter.ts';
import { useShellState } from '../../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import { ICONS } from '../../art/icons/index.ts';
import { GARDEN_RULES } from '../../rules/modes.ts';
import type { Good } from '../rules/goods.ts';
import { owns } from '../rules/owned.ts';
import { priceOf } from '../rules/prices.ts';
import { hasRoomFor, stockOf } from '../rules/stall.ts';
import type { Purse } from '../use-purse.ts';
import { useReceipt } from '../use-receipt.ts';
import { useWording } from '../wording.ts';
import { PageButton, usePages } from './pages.tsx';
import { GoodPicture } from './pictures.tsx';
import { Price } from './Price.tsx';
import { useVisit } from './visit-context.ts';

interface StallProps {
  purse: Purse;
  onClose: (lastBought: Good | undefined) => void;
}

/** The fewest shelves that hold this many things, of those that the screen has room for. */
function shelvesFor({ width, height }: Size, count: number) {
  const widest = width < 560 || width < height ? 3 : 4;
  const rows = height < 520 || count <= widest ? 1 : 2;
  return { rows, columns: count <= 3 * rows ? 3 : widest };
}

/** Choosing a thing moves the focus to Buy, and buying moves it to Done, as in the waves' shop. */
export function Stall({ purse, onClose }: StallProps) {
  const { t, farm } = useWording();
  const { visit, home } = useVisit();
  const { sparkles, mode } = purse;
  const { last, isRefused, buy, undo } = useReceipt(visit, purse);
  const canBuy = (good: Good) => hasRoomFor(home, good) && priceOf(good, mode) <= sparkles;
  // As it was on opening, so that nothing moves from under her finger.
  const [stock] = useState(() => stockOf(home, purse.most, mode));
  const [suggested] = useState(() => stock.find((good) => canBuy(good) && !owns(home, good)));
  const [chosen, setChosen] = useState(suggested ?? stock[0]);
  const { columns, rows } = shelvesFor(
    useShellState((state) => state.size),
    stock.length,
  );
  const { shown, turn } = usePages(stock, columns * rows);
  const buyRef = useRef<HTMLButtonElement>(null);
  const doneRef = useRef<HTMLButtonElement>(null);
  const hasNumbers = GARDEN_RULES[mode].toldIn === 'numbers';
  const good = shown.find((each) => each === chosen) ?? shown[0];
  const isOffered = good !== undefined && canBuy(good);

  function offerOf(each: Good): string {
    const price = priceOf(each, mode);
    if (!hasRoomFor(home, each) || (each === last && price > sparkles)) return farm('shop.owned');
    if (price <= sparkles) return hasNumbers ? farm('shop.buy', { price }) : t('home.stall.buy');
    return hasNumbers ? farm('shop.need', { missing: price - sparkles }) : t('home.stall.notYet');
  }

  function choose(each: Good) {
    setChosen(each);
    if (canBuy(each)) buyRef.current?.focus({ preventScroll: true });
  }

  function thenDone(action: () => void) {
    action();
    doneRef.current?.focus({ preventScroll: true });
  }

  return (
    <ScreenLayer label={t('home.stall.title')} className="dda-centred dda-outdoors" interrupts="asked">
      <div className="dda-panel dda-stall" data-columns={columns}>
        <Title>{t('home.stall.title')}</Title>
        {hasNumbers && (
          <p className="dda-plate">
            <img src={ICONS.sparkle} alt={farm('common.purse')} />
            <b key={sparkles}>{t.number(sparkles)}</b>
          </p>
        )}
        <div className="dda-stall-shelves" style={{ '--rows': rows } as CSSProperties}>
          {shown.map((each) => (
            <Button
              key={each}
              className="dda-card"
              isMain={each === suggested && !last}
              aria-label={`${t(`home.goods.${each}`)}. ${offerOf(each)}`}
              aria-pressed={each === good}
              data-affordable={canBuy(each) || undefined}
              onFocus={() => setChosen(each)}
              onClick={() => choose(each)}
            >
              <span>
                <GoodPicture good={each} />
              </span>
              {owns(home, each) && hasRoomFor(home, each) && (
                <small key={home.goods[each]}>{`×${home.goods[each]}`}</small>
              )}
              {hasRoomFor(home, each) ? (
                <Price price={priceOf(each, mode)} sparkles={sparkles} hasNumbers={hasNumbers} />
              ) : (
                <b className="dda-stall-price">
                  <Icon name="tick" />
                </b>
              )}
            </Button>
          ))}
        </div>
        <div className="dda-stall-board">
          <PageButton way="left" turn={turn} />
          <p role={isRefused ? 'alert' : undefined}>
            {isRefused ? t('home.stall.refused') : good ? t(`home.goods.${good}`) : t('home.stall.soldOut')}
          </p>
          <PageButton way="right" turn={turn} />
        </div>
        <footer>
          {last && (
            <Button
              icon="undo"
              aria-label={t('home.stall.undo', { thing: t(`home.goods.${last}`) })}
              data-undo
              onClick={() => thenDone(undo)}
            >
              <GoodPicture good={last} />
            </Button>
          )}
          {good && (
            <Button
              ref={buyRef}
              aria-disabled={!isOffered}
              data-buy
              onClick={() => isOffered && thenDone(() => buy(good))}
            >
              {isOffered && <GoodPicture good={good} />}
              <span>{offerOf(good)}</span>
            </Button>
          )}
          <Button
            ref={doneRef}
            icon="tick"
            isMain={Boolean(last) || !shown.some((each) => each === suggested)}
            data-shortcut="back"
            onClick={() => onClose(last)}
          >
            {farm('common.done')}
          </Button>
        </footer>
        {good && <ReadAloud words={`${t(`home.goods.${good}`)}. ${offerOf(good)}`} />}
      </div>
    </ScreenLayer>
  );
}
