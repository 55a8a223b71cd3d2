import { Button } from '../ui/Button.tsx';
import { LostScreen } from './LostScreen.tsx';

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export function ErrorScreen({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return (
    <LostScreen title="Oops!" message={messageOf(error)}>
      <Button icon="restart" isMain onClick={onRetry}>
        Retry
      </Button>
    </LostScreen>
  );
}
