import { useMemo } from 'react';
import tooBig from '../../../shell/share/art/too-big.svg';
import { linksOn } from '../../../shell/share/links.ts';
import { ShareScreen } from '../../../shell/share/ShareScreen.tsx';
import { LAND_ART } from '../art/index.ts';
import { Landscape } from '../screens/Landscape.tsx';
import type { SendingProps } from '../screens/Sending.tsx';
import { useBasketWords } from '../words/index.ts';
import { writeLink } from './link.ts';
import { featOf, Figure, Ghosts } from './Rival.tsx';

/** Makes a finished run into a link. */
export function SendScreen({ run, page, onClose }: SendingProps) {
  const t = useBasketWords();
  const links = useMemo(() => linksOn(page, (most) => writeLink(featOf(run), run.trace, most)), [page, run]);
  const { backdrop, residents } = LAND_ART[run.land];
  return (
    <ShareScreen
      label={t('challenge.send')}
      title={t('challenge.dare')}
      links={links}
      lack={{ picture: tooBig, words: t('challenge.troubles.longPage') }}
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
