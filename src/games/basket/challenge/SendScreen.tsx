import { useMemo } from 'react';
import tooBig from '../../../shell/share/art/too-big.svg';
import { linksOn } from '../../../shell/share/links.ts';
import { ShareScreen } from '../../../shell/share/ShareScreen.tsx';
import { LAND_ART } from '../art/index.ts';
import { Landscape } from '../screens/Landscape.tsx';
import type { SendingProps } from '../screens/Sending.tsx';
import { writeLink } from './link.ts';
import { featOf, Figure, Ghosts } from './Rival.tsx';

const LONG_PAGE = { picture: tooBig, words: 'The address of this arcade is too long to make a link from.' };

/** Makes a finished run into a link. */
export function SendScreen({ run, page, onClose }: SendingProps) {
  const links = useMemo(() => linksOn(page, (most) => writeLink(featOf(run), run.trace, most)), [page, run]);
  const { backdrop, residents } = LAND_ART[run.land];
  return (
    <ShareScreen
      label="Challenge a friend"
      title="Can you beat me?"
      links={links}
      lack={LONG_PAGE}
      onClose={onClose}
    >
      <Landscape backdrop={backdrop.wide} habitat={residents.wide} />
      <span className="dda-sent-feat">
        <Ghosts count={run.seats.length} isGlad />
        <Figure feat={featOf(run)} />
      </span>
    </ShareScreen>
  );
}
