import { useSyncExternalStore } from 'react';
import { hasVoice, watchVoices } from '../../runtime/audio/voice.ts';

export function useHasVoice(): boolean {
  return useSyncExternalStore(watchVoices, hasVoice, () => false);
}
