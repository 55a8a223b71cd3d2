import type { ReactNode } from 'react';
import heartLost from '../../../shell/art/heart-lost.svg';
import { useShell } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { LAND_ART } from '../art/index.ts';
import type { Land } from '../lands.ts';
import type { ThingKind } from '../rules/state.ts';
import { IMMUNITY_SECONDS, POINTS_PER_SECOND, POINTS_PER_TREAT } from '../rules/tuning.ts';
import { useBasketWords, type BasketWords } from '../words/index.ts';
import { Controls } from './Controls.tsx';

export const lessonWords = (t: BasketWords, land: Land) =>
  t(`lands.${land}.aloud`, { seconds: IMMUNITY_SECONDS });

/** How to play an ordinary run. */
export function Lesson({ land }: { land: Land }) {
  const t = useBasketWords();
  const isTogether = useShell().seats.length > 1;
  return (
    <>
      <ul>
        <Legend kind="treat" land={land} badge={`+${POINTS_PER_TREAT}`}>
          {t('instructions.treat')}
        </Legend>
        <Legend kind="poison" land={land} badge={<img src={heartLost} alt="" />}>
          {t('instructions.poison')}
        </Legend>
        <Legend kind="power" land={land} badge={<Icon name="shield" />}>
          {t('instructions.power', { seconds: IMMUNITY_SECONDS })}
        </Legend>
      </ul>
      <div className="dda-hints">
        <Controls />
        <p>
          {isTogether ? t('instructions.giant') : t('instructions.survive', { points: POINTS_PER_SECOND })}
        </p>
      </div>
    </>
  );
}

interface LegendProps {
  kind: ThingKind;
  land: Land;
  /** What it does, as a picture. */
  badge: ReactNode;
  children: string;
}

function Legend({ kind, land, badge, children }: LegendProps) {
  const t = useBasketWords();
  return (
    <li className="dda-legend" data-tone={kind}>
      <span className="dda-legend-pictures">
        {LAND_ART[land].things[kind].pictures.slice(0, 3).map((picture) => (
          <img key={picture} src={picture} alt="" />
        ))}
      </span>
      <p>
        <strong>{t(`lands.${land}.${kind}`)}</strong> <span>{children}</span>
      </p>
      <span className="dda-legend-badge">{badge}</span>
    </li>
  );
}
