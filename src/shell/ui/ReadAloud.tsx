import { use, useEffect } from 'react';
import { useShell } from '../mount/store.ts';
import { isLive, usePlayStatus } from '../play/play-status.ts';
import { CoveredContext } from '../screens/ScreenLayer.tsx';
import { useShellWords } from '../words/index.ts';
import { Icon } from './Icon.tsx';
import { useHasVoice } from './use-has-voice.ts';

interface ReadAloudProps {
  words: string;
  /** It is read to its end even once it has gone, like a sign that is run past. */
  isPassing?: boolean;
}

/**
 * Reads words aloud when they appear or change, and is the button that reads them again. It is nothing at all
 * for a player who is not read to, or on a device with no voice.
 */
export function ReadAloud(props: ReadAloudProps) {
  return useShell().readsAloud && <Reader {...props} />;
}

function Reader({ words, isPassing = false }: ReadAloudProps) {
  const t = useShellWords();
  const { speaker, actions } = useShell();
  const hasVoice = useHasVoice();
  const isCovered = use(CoveredContext);
  const isInPlay = isLive(usePlayStatus());

  useEffect(() => {
    if (!hasVoice || isCovered) return undefined;
    speaker.say(words);
    return isPassing ? undefined : () => speaker.unsay(words);
  }, [speaker, words, hasVoice, isCovered, isPassing]);

  return (
    hasVoice && (
      <button
        type="button"
        className="dda-round dda-again"
        aria-label={t('common.hearAgain')}
        title={t('common.hearAgain')}
        tabIndex={isInPlay ? -1 : undefined}
        // Space has to keep its meaning.
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={actions.invite}
        onFocus={actions.invite}
        onClick={() => speaker.say(words)}
      >
        <Icon name="sound" />
      </button>
    )
  );
}
