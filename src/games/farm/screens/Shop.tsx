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
import { WareDetails } from './WareDetails.tsx';
import { WarePicture } from './WarePicture.tsx';
import { affordableKind, nameOf, priceOf, refundOf } from './wares.ts';

/** Choosing a ware explains it and moves focus to Buy, so Space, Space, Space buys a flower and leaves. */
export function Shop({ run }: { run: FarmRun }) {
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
    <ScreenLayer label="Shop" className="dda-centred dda-outdoors" interrupts="asked">
      <div className="dda-panel dda-shop">
        <Title>Shop</Title>
        <p className="dda-plate dda-purse">
          <img src={ICONS.sparkle} alt="Sparkles to spend:" />
          <b key={hud.purse}>{hud.purse}</b>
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
                <span className="dda-ware-name">{nameOf(ware)}</span> <Price price={priceOf(ware, hud)} />
              </Button>
            ) : (
              <img key={ware} className="dda-unopened" src={parcel} alt="" />
            ),
          )}
          {lastBought ? (
            <Button
              className="dda-card dda-undo"
              aria-label={`Undo: give back the ${nameOf(lastBought)} for ${refundOf(lastBought, hud)} sparkles`}
              onClick={() => undo(lastBought)}
            >
              <span key={hud.receipt.length}>
                <img src={ICONS.undo} alt="" />
                <WarePicture ware={lastBought} />
              </span>
              <span className="dda-ware-name">Undo</span>
              <b className="dda-price">
                +<img src={ICONS.sparkle} alt="" />
                <span>{refundOf(lastBought, hud)}</span>
              </b>
            </Button>
          ) : (
            <p>
              <img src={ICONS.mix} alt="" />
              Mix kinds for a bonus!
            </p>
          )}
        </div>

        <WareDetails key={shown} ware={shown} hud={hud} offer={offerOf(price, hud.purse)} />
        <footer>
          <Button ref={buyRef} aria-disabled={!canBuy(shown)} data-buy onClick={buy}>
            {canBuy(shown) && <WarePicture ware={shown} />}
            <span>{offerOf(price, hud.purse)}</span>
            {isKeyboardShared && canBuy(shown) && <KeyCap device="keys" name=" " />}
          </Button>
          <Button
            ref={doneRef}
            data-shortcut="shop"
            icon="tick"
            isMain={!suggested}
            onClick={() => run.send({ type: 'toggleShop' })}
          >
            Done
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}

function offerOf(price: number | undefined, purse: number): string {
  if (price === undefined) return 'Yours!';
  return price <= purse ? `Buy for ${price}` : `Need ${price - purse} more`;
}

function Price({ price }: { price: number | undefined }) {
  return (
    <b key={price} className="dda-price">
      {price === undefined ? <Icon name="tick" label="yours" /> : <img src={ICONS.sparkle} alt="costs" />}
      {price !== undefined && <span>{price}</span>}
    </b>
  );
}
