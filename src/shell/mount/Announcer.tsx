import { useShellState } from './store.ts';

/** Tells screen readers what matters. Each line is read once, as it is added. */
export function Announcer() {
  const announcements = useShellState((state) => state.announcements);
  return (
    <div className="dda-unseen" role="log">
      {announcements.map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}
