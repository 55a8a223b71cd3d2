import { useState } from 'react';
import type { Places } from '../../../shell/mount/places.ts';
import type { InYourDreamsProps } from '../props.ts';
import { randomName } from './names/random-name.ts';
import type { Plan } from './plan/plan.ts';
import { starterPlan } from './plan/starter.ts';
import { Visit } from './share/Visit.tsx';
import { Bench } from './shelf/Bench.tsx';
import { newId, roomWith } from './shelf/changes.ts';
import { Gallery } from './shelf/Gallery.tsx';
import { unpack } from './shelf/packing.ts';
import { useShelf } from './shelf/use-shelf.ts';
import type { Opening } from './shelf/use-sitting.ts';

interface MakerProps extends InYourDreamsProps {
  places: Places;
  /** The code of a room that came by a link or from the host. */
  sent: string | null;
}

const draftOf = (plan: Plan): Opening => ({ id: newId(), made: { plan, finish: null } });

/** Chooses between a sent room, the workshop and the shelf. The workshop's address ends in its room's id. */
export function Maker({ places: { here, goTo, isFramed }, sent, room, onFinish }: MakerProps) {
  const shelf = useShelf();
  const code = here?.code ?? '';
  // With nothing on the shelf to choose from, he starts by making.
  const [draft, setDraft] = useState(() =>
    sent === null && shelf.read().length === 0 ? { code, opening: draftOf(starterPlan(randomName())) } : null,
  );
  const [open, setOpen] = useState(() => ({ code, opening: openingAt(code) }));
  if (open.code !== code) setOpen({ code, opening: openingAt(code) });

  /** The room as it is saved now. Once it is open, only its own sitting changes it. */
  function openingAt(id: string): Opening | null {
    const stored = roomWith(shelf.read(), id);
    const made = stored && unpack(stored);
    if (made) return { id: newId(), made, history: stored.history };
    return draft?.code === id ? draft.opening : null;
  }

  const edit = (id: string) => goTo({ name: 'maker', code: id });
  const leave = () => goTo(null);

  function toShelf(): void {
    setDraft(null);
    if (code) edit('');
    else setOpen({ code, opening: null });
  }

  function begin(plan: Plan): void {
    const opening = draftOf(plan);
    setDraft({ code: opening.id, opening });
    edit(opening.id);
  }

  if (sent !== null) {
    const ways = room != null || isFramed ? null : { remix: begin, toShelf, leave };
    return <Visit key={sent} sent={sent} shelf={shelf} onFinish={onFinish} ways={ways} />;
  }
  if (open.opening)
    return <Bench key={open.opening.id} opening={open.opening} shelf={shelf} onLeave={toShelf} />;
  return <Gallery shelf={shelf} onEdit={edit} onBegin={begin} onLeave={leave} />;
}
