import { Mishap } from '../../runtime/mishap.ts';
import { Button } from '../ui/Button.tsx';
import { useShellWords } from '../words/index.ts';
import { LostScreen } from './LostScreen.tsx';

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export function ErrorScreen({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const t = useShellWords();
  const message = error instanceof Mishap ? t(`error.reasons.${error.reason}`) : messageOf(error);
  return (
    <LostScreen title={t('error.title')} message={message}>
      <Button icon="restart" isMain onClick={onRetry}>
        {t('error.retry')}
      </Button>
    </LostScreen>
  );
}
