import { useState } from 'react';
import type { Good } from './rules/goods.ts';
import { partOf } from './rules/looks.ts';
import { priceOf } from './rules/prices.ts';
import { useHome } from './use-home.ts';
import type { Purse } from './use-purse.ts';
import type { Visit } from './visit.ts';

interface Purchase {
  good: Good;
  price: number;
  /** What was worn in its place. */
  instead: Good | null;
}

/** Buying and giving back, while the stall is open. The thing is hers before the purse is touched. */
export function useReceipt({ send }: Visit, purse: Purse) {
  const home = useHome();
  const [receipt, setReceipt] = useState<Purchase[]>([]);
  const [isRefused, setIsRefused] = useState(false);

  function buy(good: Good): void {
    const [price, part] = [priceOf(good, purse.mode), partOf(good)];
    if (price > purse.count()) return;
    // A payment that was saved would outlast a thing that was not.
    const isAtRisk = () => purse.isSaved && home.update((stored) => stored) !== null;
    const instead = part ? home.read().look[part] : null;
    if (send({ type: 'buy', good }).length === 0) return;
    const mustGiveBack = isAtRisk();
    setIsRefused(mustGiveBack);
    if (mustGiveBack) return void send({ type: 'giveBack', good, instead });
    purse.spend(price);
    setReceipt([...receipt, { good, price, instead }]);
  }

  function undo(): void {
    const last = receipt.at(-1);
    if (!last) return;
    if (send({ type: 'giveBack', good: last.good, instead: last.instead }).length > 0)
      purse.spend(-last.price);
    setReceipt(receipt.slice(0, -1));
  }

  return { last: receipt.at(-1)?.good, isRefused, buy, undo };
}
