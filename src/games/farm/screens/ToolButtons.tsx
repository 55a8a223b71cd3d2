import { useStore } from 'zustand';
import hand from '../../../shell/art/hand.svg';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { useSeat, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
import { ICONS } from '../art/icons/index.ts';
import type { FarmRun } from '../run.ts';
import { Flower } from './Flower.tsx';
import { lessonFor } from './lesson.ts';
import { useSeatNumber } from './seats.ts';
import { canAffordKind } from './wares.ts';

/** It wears the flower that it would dig up, which is the one in the farmer's plot, if she may. */
export function DigButton({ run }: { run: FarmRun }) {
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
      aria-label="Dig (hold)"
      data-taught={isTaught || undefined}
    >
      <img src={ICONS.trowel} alt="" />
      {kind && <Flower kind={kind} isHead />}
      <span>
        Dig {!hasOwnKey && !isTaught && <img className="dda-hold" src={ICONS.hold} alt="" />}
        {!isPointing && <Prompt action="dig" otherwise="tend" />}
        {isTaught && <small>Hold to make room!</small>}
      </span>
      {isTaught && <img className="dda-lesson-hand" src={hand} alt="" />}
    </ActionButton>
  );
}

export function ShopButton({ run }: { run: FarmRun }) {
  const isTempting = useStore(run.hud, canAffordKind);
  const isTaught = useStore(run.hud, (hud) => lessonFor(hud, 0)?.topic === 'shop');
  return (
    <ActionButton
      action="shop"
      className="dda-button"
      aria-label="Shop"
      data-tempting={isTempting || undefined}
      data-taught={isTaught || undefined}
    >
      <img src={ICONS.shop} alt="" />
      <span>
        Shop <Prompt action="shop" />
        {isTaught && <small>Buy a new flower!</small>}
      </span>
      {isTaught && <img className="dda-lesson-hand" src={hand} alt="" />}
    </ActionButton>
  );
}
