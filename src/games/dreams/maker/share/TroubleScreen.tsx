import type { ComponentProps } from 'react';
import lostCloud from '../../../../shell/art/lost-cloud.svg';
import { TroubleScreen as Explanation, useLinkTroubles } from '../../../../shell/share/TroubleScreen.tsx';
import bin from '../shelf/art/bin.svg';
import file from '../shelf/art/file.svg';
import { Attic } from '../shelf/Attic.tsx';
import { MOST } from '../shelf/changes.ts';

function useTroubles() {
  const ofLinks = useLinkTroubles({
    newer: 'This room was made in a newer Dream Maker. Get what’s new in the arcade, then open it again.',
    tooBig: 'This room is bigger than the Dream Maker can hold.',
  });

  return {
    ...ofLinks,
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
    hugeFile: { ...ofLinks.tooBig, words: 'This file is far too big to be a room.' },
    badFile: {
      picture: file,
      title: 'Oops!',
      words: 'This file is not a room yet. Mend it, and open it again.',
    },
  };
}

export type Trouble = keyof ReturnType<typeof useTroubles>;

type TroubleScreenProps = Pick<ComponentProps<typeof Explanation>, 'onClose' | 'children'> & {
  trouble: Trouble;
};

export function TroubleScreen({ trouble, ...rest }: TroubleScreenProps) {
  return <Explanation name={trouble} {...useTroubles()[trouble]} backdrop={<Attic />} {...rest} />;
}
