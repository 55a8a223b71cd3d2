import { ICONS } from '../art/icons/index.ts';
import type { Kind } from '../rules/kinds.ts';
import { Flower } from './Flower.tsx';

/** What a kind gives to the flowers on either side of it. */
const GIFTS: Partial<Record<Kind, string>> = { bluebell: ICONS.drop, lavender: ICONS.sparkle };

/** A kind as the shop shows it. One that helps its neighbours stands between two, and hands them its gift. */
export function Neighbours({ kind }: { kind: Kind }) {
  const gift = GIFTS[kind];
  if (!gift) return <Flower kind={kind} />;
  return (
    <span className="dda-neighbours">
      <Flower kind={kind} />
      {(['daisy', 'tulip'] as const).map((neighbour) => (
        <span key={neighbour}>
          <Flower kind={neighbour} />
          <img src={gift} alt="" />
          <img src={gift} alt="" />
        </span>
      ))}
    </span>
  );
}
