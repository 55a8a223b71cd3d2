import { Button } from '../ui/Button.tsx';
import { LostScreen } from './LostScreen.tsx';

export function ErrorScreen({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return (
    <LostScreen title="Oops!" message={error instanceof Error ? error.message : String(error)}>
      <Button icon="restart" isMain onClick={onRetry}>
        Retry
      </Button>
    </LostScreen>
  );
}
