import type { ReactNode } from 'react';
import lostCloud from '../../../../shell/art/lost-cloud.svg';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import bin from '../shelf/art/bin.svg';
import file from '../shelf/art/file.svg';
import { Attic } from '../shelf/Attic.tsx';
import { MOST } from '../shelf/changes.ts';
import altered from './art/altered.svg';
import cut from './art/cut.svg';
import newer from './art/newer.svg';
import tooBig from './art/too-big.svg';

const TROUBLES = {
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
  newer: {
    picture: newer,
    title: 'Brand new!',
    words: 'This room was made in a newer Dream Maker. Get what’s new in the arcade, then open it again.',
  },
  tooBig: { picture: tooBig, title: 'Too big!', words: 'This room is bigger than the Dream Maker can hold.' },
  full: {
    picture: bin,
    title: 'A full shelf!',
    words: `Your shelf holds ${MOST.rooms} rooms. Remove one to make space.`,
  },
  unreadable: {
    picture: lostCloud,
    title: 'Oops!',
    words: 'This room is damaged, or from a newer Dream Maker. It is kept just as it is.',
  },
  hugeFile: { picture: tooBig, title: 'Too big!', words: 'This file is far too big to be a room.' },
  badFile: {
    picture: file,
    title: 'Oops!',
    words: 'This file is not a room yet. Mend it, and open it again.',
  },
};

export type Trouble = keyof typeof TROUBLES;

interface TroubleScreenProps {
  trouble: Trouble;
  /** A host's room has nowhere else to go. */
  onClose: (() => void) | undefined;
  /** The particulars, or another button. */
  children?: ReactNode;
}

/** Says kindly, with a picture, why something cannot be done. */
export function TroubleScreen({ trouble, onClose, children }: TroubleScreenProps) {
  const { picture, title, words } = TROUBLES[trouble];
  return (
    <ScreenLayer label={title} className="dda-centred">
      <Attic />
      <div className="dda-panel dda-trouble" data-trouble={trouble}>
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
