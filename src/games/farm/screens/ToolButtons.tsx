import { useStore } from 'zustand';
import hand from '../../../shell/art/hand.svg';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { useSeat, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
import { ICONS } from '../art/icons/index.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { Flower } from './Flower.tsx';
import { lessonFor } from './lesson.ts';
import { NewBadge } from './NewBadge.tsx';
import { useSeatNumber } from './seats.ts';
import { canAffordKind } from './wares.ts';

/** It wears the flower that it would dig up, which is the one in the farmer's plot, if she may. */
export function DigButton({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const seat = useSeatNumber();
  const device = useSeatDevice();
  const { controls } = useSeat();
  const isPointing = device === 'touch' || device === 'mouse';
  const hasOwnKey = device === 'gamepad' || (!isPointing && Boolean(controls.dig?.keys.length));
  const kind = useStore(run.hud, (hud) => hud.canDig[seat] && hud.planted[hud.farmerPlots[seat] ?? 0]);
  const isTaught = useStore(run.hud, (hud) => lessonFor(hud, seat)?.topic === 'dig');
  return (
    <ActionButton
      action="dig"
      className="dda-button"
      aria-label={t('toolbar.holdDig')}
      data-taught={isTaught || undefined}
    >
      <img src={ICONS.trowel} alt="" />
      {kind && <Flower kind={kind} isHead />}
      <span>
        <span>{t('controls.dig')}</span> {!hasOwnKey && <img className="dda-hold" src={ICONS.hold} alt="" />}
        {!isPointing && <Prompt action="dig" otherwise="tend" />}
        {isTaught && <small>{t('toolbar.digLesson')}</small>}
      </span>
      {isTaught && <img className="dda-lesson-hand" src={hand} alt="" />}
    </ActionButton>
  );
}

export function ShopButton({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const isTempting = useStore(run.hud, canAffordKind);
  const isTaught = useStore(run.hud, (hud) => lessonFor(hud, 0)?.topic === 'shop');
  return (
    <ActionButton
      action="shop"
      className="dda-button"
      aria-label={t('shop.title')}
      data-taught={isTaught || undefined}
    >
      <img src={ICONS.shop} alt="" />
      <span>
        <span>{t('shop.title')}</span> <Prompt action="shop" />
        {isTaught && <small>{t('toolbar.shopLesson')}</small>}
      </span>
      {isTempting && <NewBadge />}
      {isTaught && <img className="dda-lesson-hand" src={hand} alt="" />}
    </ActionButton>
  );
}
