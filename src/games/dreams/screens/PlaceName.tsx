import { useStore } from 'zustand';
import { roomName, sectionName } from '../rooms/names.ts';
import type { DreamRun } from '../run.ts';
import { useDreamsWords } from '../words/index.ts';

/** Where he is, for a moment at each new lamp. It gives way to a hint. */
export function PlaceName({ run, title }: { run: DreamRun; title: string | undefined }) {
  const t = useDreamsWords();
  const { roomName: room, checkpoint, checkpointId, hint } = useStore(run.hud);
  return (
    <p
      key={`${room}/${checkpointId}`}
      className="dda-place-name dda-outlined"
      data-hushed={hint !== null || undefined}
    >
      <small>{title ?? roomName(t, room)}</small> <b>{sectionName(t, room, checkpointId, checkpoint)}</b>
    </p>
  );
}
