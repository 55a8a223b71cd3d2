import { useMemo, useState } from 'react';
import { ShellContext, useShell } from '../../shell/mount/store.ts';
import { Styles } from '../../shell/ui/Styles.tsx';
import { EditScreen } from './EditScreen.tsx';
import { FaceScreen } from './FaceScreen.tsx';
import { addPlayer, bringBack, changeFace, removePlayer } from './membership.ts';
import type { PlayerTask } from './PlayerRow.tsx';
import type { FaceName, Player } from './profile.ts';
import { RemovedScreen } from './RemovedScreen.tsx';
import { useCurrentPlayer } from './use-players.ts';
import { WayScreen } from './WayScreen.tsx';
import editCss from './edit-screen.css?inline';
import faceCss from './face-screen.css?inline';
import removedCss from './removed-screen.css?inline';
import css from './screens.css?inline';
import wayCss from './way-screen.css?inline';

interface TaskProps {
  onClose: () => void;
}

/** Adding a player, or changing the current one. */
export default function PlayerScreens({ task, onClose }: TaskProps & { task: PlayerTask }) {
  return (
    <>
      <Styles name="player-screens">{css + faceCss + wayCss + editCss + removedCss}</Styles>
      {task === 'add' ? <Adding onClose={onClose} /> : <Editing onClose={onClose} />}
    </>
  );
}

function Adding({ onClose }: TaskProps) {
  const shell = useShell();
  // Nobody knows yet whether she can read.
  const reading = useMemo(() => ({ ...shell, readsAloud: true }), [shell]);
  const [face, setFace] = useState<FaceName | null>(null);

  function add(chosen: FaceName, isGentle: boolean): void {
    addPlayer(chosen, isGentle);
    onClose();
  }

  function welcome(player: Player): void {
    bringBack(player);
    onClose();
  }

  return (
    <ShellContext value={reading}>
      {face ? (
        <WayScreen face={face} onChoose={(isGentle) => add(face, isGentle)} onBack={() => setFace(null)} />
      ) : (
        <FaceScreen onChoose={setFace} onBringBack={welcome} onBack={onClose} />
      )}
    </ShellContext>
  );
}

function Editing({ onClose }: TaskProps) {
  const player = useCurrentPlayer();
  const [isChoosingFace, setIsChoosingFace] = useState(false);
  const [removed, setRemoved] = useState<Player | null>(null);

  function wear(face: FaceName): void {
    changeFace(player, face);
    setIsChoosingFace(false);
  }

  function remove(): void {
    setRemoved(player);
    removePlayer(player);
  }

  function undo(gone: Player): void {
    bringBack(gone);
    onClose();
  }

  if (removed) return <RemovedScreen player={removed} onUndo={() => undo(removed)} onClose={onClose} />;
  if (isChoosingFace) return <FaceScreen onChoose={wear} onBack={() => setIsChoosingFace(false)} />;
  return (
    <EditScreen player={player} onFace={() => setIsChoosingFace(true)} onRemove={remove} onClose={onClose} />
  );
}
