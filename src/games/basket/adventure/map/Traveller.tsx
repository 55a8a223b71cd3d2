import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useShape, useShell } from '../../../../shell/mount/store.ts';
import { HATS } from '../../art/basket/index.ts';
import { LiveMascot } from '../../screens/LiveMascot.tsx';
import type { Station } from '../journey.ts';
import { wayBetween } from './progress.ts';
import type { Spot } from './routes.ts';
import { WALK } from './sounds.ts';

/** Its footsteps' sound, and the styles of what waits for it, keep the same time. */
const WALK_TIMING = { delay: 250, duration: 1400, fill: 'backwards' } as const;

const translateTo = ([x, y]: Spot) => `${x}cqw ${y}cqh`;

/** The basket, or both, standing on a stop. Coming `from` another, it hops down, walks the road and hops up. */
export function Traveller({ from, place }: { from: Station | null; place: Station }) {
  const { speaker, isMotionReduced } = useShell();
  const ref = useRef<HTMLDivElement>(null);
  const way = wayBetween(useShape(), from ?? place, place);

  const setOut = useEffectEvent(() => {
    if (isMotionReduced) return undefined;
    speaker.play(WALK);
    const steps = way.map((spot, index) => {
      const share = index / (way.length - 1);
      const down = Math.min(share, 1 - share, 0.17) / 0.17;
      const hop = Math.abs(Math.sin(share * Math.PI * 6));
      return {
        translate: translateTo(spot),
        transform: `translateY(${down * 2.1 - hop * 0.7}em) rotate(${hop * 6}deg)`,
      };
    });
    return ref.current?.animate(steps, WALK_TIMING);
  });
  useLayoutEffect(() => {
    const walk = from ? setOut() : undefined;
    return () => walk?.cancel();
  }, [from]);

  return (
    <div ref={ref} className="dda-traveller" style={{ translate: translateTo(way.at(-1) ?? [0, 0]) }}>
      <LiveMascot mood="eager" hat={HATS[place.land]} />
    </div>
  );
}
