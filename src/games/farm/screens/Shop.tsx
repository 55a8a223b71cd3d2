import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useShellState } from '../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { KeyCap } from '../../../shell/ui/Prompt.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { ICONS } from '../art/icons/index.ts';
import parcel from '../art/icons/parcel.svg';
import { isKind, stockOf, WARES, type Ware } from '../rules/wares.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords, type FarmWords } from '../words/index.ts';
import { WareDetails } from './WareDetails.tsx';
import { WarePicture } from './WarePicture.tsx';
import { affordableKind, nameOf, priceOf, refundOf } from './wares.ts';

/** Choosing a ware explains it and moves focus to Buy, so Space, Space, Space buys a flower and leaves. */
export function Shop({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const hud = useStore(run.hud);
  const stock = stockOf({ kinds: hud.kinds, tools: hud }, hud.bestPurse);
  const [suggested] = useState(() => affordableKind(hud));
  const [shown, setShown] = useState<Ware>(
    suggested ?? stock.find((ware) => priceOf(ware, hud) !== undefined) ?? 'charm',
  );
  const isKeyboardShared = useShellState(({ device }) => device === 'keyboard') && hud.farmerModes.length > 1;
  const buyRef = useRef<HTMLButtonElement>(null);
  const doneRef = useRef<HTMLButtonElement>(null);

  const canBuy = (ware: Ware) => (priceOf(ware, hud) ?? Infinity) <= hud.purse;
  const price = priceOf(shown, hud);
  const offer = offerOf(price, hud.purse, t);
  const lastBought = hud.receipt.at(-1);

  function choose(ware: Ware) {
    setShown(ware);
    if (canBuy(ware)) buyRef.current?.focus({ preventScroll: true });
  }

  function buy() {
    if (!canBuy(shown)) return;
    run.send(isKind(shown) ? { type: 'buyKind', kind: shown } : { type: 'buyTool', tool: shown });
    doneRef.current?.focus({ preventScroll: true });
  }

  function undo(ware: Ware) {
    run.send({ type: 'undoPurchase' });
    setShown(ware);
    // The button goes with the last purchase, so it hands the focus on.
    if (hud.receipt.length === 1) doneRef.current?.focus({ preventScroll: true });
  }

  return (
    <ScreenLayer label={t('shop.title')} className="dda-centred dda-outdoors" interrupts="asked">
      <div className="dda-panel dda-shop">
        <Title>{t('shop.title')}</Title>
        <p className="dda-plate dda-purse">
          <img src={ICONS.sparkle} alt={t('common.purse')} />
          <b key={hud.purse}>{t.number(hud.purse)}</b>
        </p>

        <div className="dda-shelves">
          {WARES.map((ware) =>
            stock.includes(ware) ? (
              <Button
                key={ware}
                className="dda-card"
                isMain={ware === suggested}
                aria-pressed={ware === shown}
                data-owned={priceOf(ware, hud) === undefined || undefined}
                data-affordable={canBuy(ware) || undefined}
                onFocus={() => setShown(ware)}
                onClick={() => choose(ware)}
              >
                <WarePicture ware={ware} />
                <span className="dda-ware-name">{nameOf(ware, t)}</span> <Price price={priceOf(ware, hud)} />
              </Button>
            ) : (
              <img key={ware} className="dda-unopened" src={parcel} alt="" />
            ),
          )}
          {lastBought ? (
            <Button
              className="dda-card dda-undo"
              aria-label={t('shop.undoLabel', {
                ware: nameOf(lastBought, t),
                price: refundOf(lastBought, hud),
              })}
              onClick={() => undo(lastBought)}
            >
              <span key={hud.receipt.length}>
                <img src={ICONS.undo} alt="" />
                <WarePicture ware={lastBought} />
              </span>
              <span className="dda-ware-name">{t('shop.undo')}</span>
              <b className="dda-price">
                +<img src={ICONS.sparkle} alt="" />
                <span>{t.number(refundOf(lastBought, hud))}</span>
              </b>
            </Button>
          ) : (
            <p>
              <img src={ICONS.mix} alt="" />
              <span>{t('shop.mixTip')}</span>
            </p>
          )}
        </div>

        <WareDetails key={shown} ware={shown} hud={hud} offer={offer} />
        <footer>
          <Button ref={buyRef} aria-disabled={!canBuy(shown)} data-buy onClick={buy}>
            {canBuy(shown) && <WarePicture ware={shown} />}
            <span>{offer}</span>
            {isKeyboardShared && canBuy(shown) && <KeyCap device="keys" name=" " />}
          </Button>
          <Button
            ref={doneRef}
            data-shortcut="shop"
            icon="tick"
            isMain={!suggested}
            onClick={() => run.send({ type: 'toggleShop' })}
          >
            {t('common.done')}
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}

function offerOf(price: number | undefined, purse: number, t: FarmWords): string {
  if (price === undefined) return t('shop.owned');
  return price <= purse ? t('shop.buy', { price }) : t('shop.need', { missing: price - purse });
}

function Price({ price }: { price: number | undefined }) {
  const t = useFarmWords();
  return (
    <b key={price} className="dda-price">
      {price === undefined ? (
        <Icon name="tick" label={t('shop.ownedMark')} />
      ) : (
        <img src={ICONS.sparkle} alt={t('shop.costs')} />
      )}
      {price !== undefined && <span>{t.number(price)}</span>}
    </b>
  );
}
