import { useSyncExternalStore } from 'react';
import { hasVoice, watchVoices } from '../../runtime/audio/voice.ts';
import { useShellWords } from '../words/index.ts';

export function useHasVoice(): boolean {
  const { language } = useShellWords();
  return useSyncExternalStore(
    watchVoices,
    () => hasVoice(language),
    () => false,
  );
}
