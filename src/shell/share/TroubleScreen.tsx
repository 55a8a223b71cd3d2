import type { ReactElement, ReactNode } from 'react';
import type { LinkProblem } from '../../runtime/links.ts';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button } from '../ui/Button.tsx';
import { ReadAloud } from '../ui/ReadAloud.tsx';
import { Title } from '../ui/Title.tsx';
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
export const linkTroubles = (words: Record<'newer' | 'tooBig', string>): Record<LinkProblem, Trouble> => ({
  cut: {
    picture: cut,
    title: 'Snip!',
    words: 'The end of this link was cut off on its way. Ask for the whole link again.',
  },
  altered: {
    picture: altered,
    title: 'Smudged!',
    words: 'Something in this link was changed on its way. Ask for it to be sent again.',
  },
  newer: { picture: newer, title: 'Brand new!', words: words.newer },
  tooBig: { picture: tooBig, title: 'Too big!', words: words.tooBig },
});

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
              OK
            </Button>
          )}
        </footer>
      </div>
    </ScreenLayer>
  );
}
