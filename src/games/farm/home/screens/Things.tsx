import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useShell } from '../../../../shell/mount/store.ts';
import { putDown } from '../handling.ts';
import type { Advice } from '../rules/advice.ts';
import { inBasket } from '../rules/beds.ts';
import type { Thing } from '../rules/events.ts';
import { FLOWERS } from '../rules/flowers.ts';
import { PARCEL_BOX } from '../rules/layout.ts';
import { useWording } from '../wording.ts';
import type { Opened } from './Basket.tsx';
import { labelOf } from './labels.ts';
import { useIsSteering } from './steering.ts';
import { keyOf, thingsOf } from './things.ts';
import { useVisit } from './visit-context.ts';
import { WorldButton } from './WorldButton.tsx';

interface ThingsProps {
  /** Null while she is busy with something else. */
  advice: Advice | null;
  /** Keys and gamepads stay in the basket while it is open. A pointer may go on tapping the garden. */
  isBasketOpen: boolean;
  onBasket: (opened: Opened | null) => void;
}

/** A button over everything in the garden. A tap never moves a thing: it answers, and a flower gets a drink. */
export function Things({ advice, isBasketOpen, onBasket }: ThingsProps) {
  const wording = useWording();
  const { visit, home } = useVisit();
  const holding = useStore(visit.store, ({ held }) => held?.type);
  const hoveredBed = useStore(visit.store, ({ held }) => (held?.type === 'flower' ? held.bed : null));
  const chosenKey = useStore(visit.store, ({ chosen }) => chosen && keyOf(chosen));
  const isShut = useIsSteering() && isBasketOpen;
  const players = useShell().seats.length;
  const targets = useMemo(
    () =>
      thingsOf(home, players).map((target) => ({ ...target, label: labelOf(target.thing, home, wording) })),
    [home, players, wording],
  );
  const mainBed = advice && 'bed' in advice ? advice.bed : hoveredBed;

  function hover(thing: Thing) {
    const { held } = visit.store.getState();
    if (held?.type === 'flower' && thing.type === 'bed')
      visit.store.setState({ held: { ...held, bed: thing.bed } });
  }

  function press(thing: Thing) {
    const { held } = visit.store.getState();
    const bed = thing.type === 'bed' ? thing.bed : null;
    if (held?.type === 'flower') return putDown(visit, { ...held, bed });
    const isEmpty = bed !== null && !home.beds[bed];
    const canPlant = isEmpty && FLOWERS.some((flower) => inBasket(home, flower) > 0);
    visit.store.setState({ chosen: thing });
    onBasket(canPlant ? { shelf: 'flowers', bed } : null);
    if (bed !== null && home.beds[bed]?.isWatered === false) visit.send({ type: 'water', bed });
    else visit.tap(thing);
  }

  function openParcel() {
    visit.store.setState({ chosen: null });
    visit.send({ type: 'openSurprise' });
  }

  return (
    <>
      {home.surprise.isWaiting && !holding && (
        <WorldButton
          box={PARCEL_BOX}
          isMain={advice?.type === 'open'}
          inert={isShut}
          aria-label={wording.t('home.things.parcel')}
          onClick={openParcel}
        />
      )}
      {targets.map(({ key, thing, box, label }) => (
        <WorldButton
          key={key}
          box={box}
          isMain={thing.type === 'bed' && thing.bed === mainBed}
          inert={isShut || holding === 'decoration' || (holding === 'flower' && thing.type !== 'bed')}
          aria-label={label}
          data-thing={key}
          data-chosen={key === chosenKey || undefined}
          data-repeats={!holding || undefined}
          onSteered={() => hover(thing)}
          onClick={() => press(thing)}
        />
      ))}
    </>
  );
}
