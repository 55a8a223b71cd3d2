import type { ComponentProps } from 'react';
import lostCloud from '../../../../shell/art/lost-cloud.svg';
import { TroubleScreen as Explanation, useLinkTroubles } from '../../../../shell/share/TroubleScreen.tsx';
import { useMakerWords } from '../../words/maker.ts';
import bin from '../shelf/art/bin.svg';
import file from '../shelf/art/file.svg';
import { Attic } from '../shelf/Attic.tsx';
import { MOST } from '../shelf/changes.ts';

function useTroubles() {
  const t = useMakerWords();
  const ofLinks = useLinkTroubles({
    newer: t('maker.troubles.newer'),
    tooBig: t('maker.troubles.tooBig'),
  });

  return {
    ...ofLinks,
    full: {
      picture: bin,
      title: t('maker.troubles.fullTitle'),
      words: t('maker.troubles.full', { most: MOST.rooms }),
    },
    unreadable: {
      picture: lostCloud,
      title: t('maker.troubles.oops'),
      words: t('maker.troubles.unreadable'),
    },
    hugeFile: { ...ofLinks.tooBig, words: t('maker.troubles.hugeFile') },
    badFile: {
      picture: file,
      title: t('maker.troubles.oops'),
      words: t('maker.troubles.badFile'),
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
