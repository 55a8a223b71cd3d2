import type { ReactElement, ReactNode } from 'react';
import type { LinkProblem } from '../../runtime/links.ts';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button } from '../ui/Button.tsx';
import { ReadAloud } from '../ui/ReadAloud.tsx';
import { Title } from '../ui/Title.tsx';
import { useShellWords } from '../words/index.ts';
import altered from './art/altered.svg';
import cut from './art/cut.svg';
import newer from './art/newer.svg';
import tooBig from './art/too-big.svg';
import { ShareStyles } from './ShareStyles.tsx';

export interface Trouble {
  picture: string;
  title: string;
  words: string;
}

/** What is said of a link that does not open. Two of the sentences name what the link holds. */
export function useLinkTroubles(words: Record<'newer' | 'tooBig', string>): Record<LinkProblem, Trouble> {
  const t = useShellWords();
  return {
    cut: { picture: cut, title: t('brokenLink.cut.title'), words: t('brokenLink.cut.words') },
    altered: { picture: altered, title: t('brokenLink.altered.title'), words: t('brokenLink.altered.words') },
    newer: { picture: newer, title: t('brokenLink.newer.title'), words: words.newer },
    tooBig: { picture: tooBig, title: t('brokenLink.tooBig.title'), words: words.tooBig },
  };
}

interface TroubleScreenProps extends Trouble {
  name: string;
  backdrop: ReactElement;
  /** A host's page may have nowhere else to go. */
  onClose: (() => void) | undefined;
  /** The particulars, or another button. */
  children?: ReactNode;
}

/** Says kindly, with a picture, why something cannot be done. */
export function TroubleScreen({
  name,
  picture,
  title,
  words,
  backdrop,
  onClose,
  children,
}: TroubleScreenProps) {
  const t = useShellWords();
  return (
    <ScreenLayer label={title} className="dda-centred">
      <ShareStyles />
      {backdrop}
      <div className="dda-panel dda-trouble" data-trouble={name}>
        <Title>{title}</Title>
        <ReadAloud words={words} />
        <img src={picture} alt="" />
        <p role="alert">{words}</p>
        <footer>
          {children}
          {onClose && (
            <Button icon="tick" isMain data-shortcut="back" onClick={onClose}>
              {t('common.ok')}
            </Button>
          )}
        </footer>
      </div>
    </ScreenLayer>
  );
}
