import { ConfirmScreen } from './ConfirmScreen.tsx';

/** Shown when another tab or embed has taken up the same saved run. */
export function OvertakenScreen({ onCatchUp, onStay }: { onCatchUp: () => void; onStay: () => void }) {
  return (
    <ConfirmScreen
      title="Newer game!"
      message="This game has been played somewhere else since, and that one is being saved."
      keepLabel="Continue the newer one"
      confirmLabel="Play on here, unsaved"
      onKeep={onCatchUp}
      onConfirm={onStay}
    />
  );
}
