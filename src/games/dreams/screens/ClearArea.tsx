import { useLayoutEffect, useRef } from 'react';
import { watchSize } from '../../../runtime/dom.ts';
import type { Layout } from '../view/camera/framing.ts';
import type { PlaceOfCounter } from '../view/counters.ts';

/** Marks the part of the picture that nothing covers, which the stylesheet decides, and reports where it is. */
export function ClearArea({ onLayout }: { onLayout: (layout: Layout, counters: PlaceOfCounter) => void }) {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const area = ref.current;
    const picture = area?.parentElement;
    if (!area || !picture) return undefined;
    // Asked for each time, because the HUD's plates shift as others come and go.
    const placeOfCounter: PlaceOfCounter = (counter) => {
      const plate = picture.parentElement?.querySelector(`[data-hud="${counter}"]`)?.getBoundingClientRect();
      const { left, top } = picture.getBoundingClientRect();
      if (!plate?.width) return undefined;
      return { x: plate.left - left + plate.height * 0.6, y: plate.top - top + plate.height / 2 };
    };
    const measure = () => {
      const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = area;
      const clear = { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
      onLayout({ width: picture.offsetWidth, height: picture.offsetHeight, clear }, placeOfCounter);
    };
    // The first frame comes before the observer's first report.
    measure();
    const stops = [area, picture].map((element) => watchSize(element, measure));
    return () => stops.forEach((stop) => stop());
  }, [onLayout]);

  return <div ref={ref} className="dda-dream-clear" />;
}
