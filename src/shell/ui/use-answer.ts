import { use, useEffectEvent, useLayoutEffect, useState, type RefObject } from 'react';
import { ANSWER_SECONDS, stanceOf, type Answer } from '../../runtime/answers.ts';
import { closestTo } from '../../runtime/dom.ts';
import { contains, inset } from '../../sim/box.ts';
import { times } from '../../sim/lists.ts';
import { useShell } from '../mount/store.ts';
import { CoveredContext } from '../screens/ScreenLayer.tsx';

const STEPS = 48;
/** How many pixels outside it a tap may fall. */
const STRAY = 10;

/**
 * Has an element of a menu answer a tap, and returns whether it is doing so. It only watches: a control that lies
 * over it is pressed as ever, and then it keeps still.
 */
export function useAnswer(ref: RefObject<HTMLElement | null>, answer: Answer): boolean {
  const { speaker, isMotionReduced } = useShell();
  const isCovered = use(CoveredContext);
  const [isAnswering, setIsAnswering] = useState(false);

  const onTap = useEffectEvent((element: HTMLElement, { target, clientX: x, clientY: y }: PointerEvent) => {
    const box = element.getBoundingClientRect();
    const isOnIt = box.width > 0 && contains(inset(box, -STRAY), { x, y });
    if (!isOnIt || isAnswering || isCovered || closestTo(target, 'button, a, input')) return;
    const keyframes = times(STEPS + 1, (step) => {
      const { lift, angle, scaleX, scaleY } = stanceOf(answer, step / STEPS, isMotionReduced);
      return { transform: `translateY(${-100 * lift}%) rotate(${angle}rad) scale(${scaleX}, ${scaleY})` };
    });
    const move = element.animate(keyframes, { duration: ANSWER_SECONDS * 1000, composite: 'add' });
    move.addEventListener('finish', () => setIsAnswering(false));
    setIsAnswering(true);
    speaker.play(answer.sound);
  });

  useLayoutEffect(() => {
    const element = ref.current;
    const listening = new AbortController();
    element
      ?.closest<HTMLElement>('.dda')
      ?.addEventListener('pointerdown', (event) => onTap(element, event), listening);
    return () => listening.abort();
  }, [ref]);

  return isAnswering;
}
