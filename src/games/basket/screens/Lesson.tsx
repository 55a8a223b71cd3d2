import type { ReactNode } from 'react';
import heartLost from '../../../shell/art/heart-lost.svg';
import { useShell } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { LAND_ART } from '../art/index.ts';
import type { ThingArt } from '../art/types.ts';
import type { Land } from '../lands.ts';
import { IMMUNITY_SECONDS, POINTS_PER_SECOND, POINTS_PER_TREAT } from '../rules/tuning.ts';
import { Controls } from './Controls.tsx';

export const GIANT_WORDS = 'Stand side by side to catch a giant treat!';

export function lessonWords(land: Land): string {
  const { treat, poison, power } = LAND_ART[land].things;
  return `Catch the ${treat.name.toLowerCase()}. Dodge the ${poison.name.toLowerCase()}: each one takes a life. Grab the ${power.name.toLowerCase()} to be safe for ${IMMUNITY_SECONDS} seconds.`;
}

/** How to play an ordinary run. */
export function Lesson({ land }: { land: Land }) {
  const { things } = LAND_ART[land];
  const isTogether = useShell().seats.length > 1;
  return (
    <>
      <ul>
        <Legend tone="treat" verb="Catch" art={things.treat} badge={`+${POINTS_PER_TREAT}`}>
          Raise your score
        </Legend>
        <Legend tone="poison" verb="Dodge" art={things.poison} badge={<img src={heartLost} alt="" />}>
          Each one takes a life
        </Legend>
        <Legend tone="power" verb="Grab the" art={things.power} badge={<Icon name="shield" />}>
          {`${IMMUNITY_SECONDS} seconds of immunity`}
        </Legend>
      </ul>
      <div className="dda-hints">
        <Controls />
        <p>
          {isTogether ? GIANT_WORDS : `You gain ${POINTS_PER_SECOND} points for every second you survive.`}
        </p>
      </div>
    </>
  );
}

interface LegendProps {
  tone: string;
  verb: string;
  art: ThingArt;
  /** What it does, as a picture. */
  badge: ReactNode;
  children: string;
}

function Legend({ tone, verb, art, badge, children }: LegendProps) {
  return (
    <li className="dda-legend" data-tone={tone}>
      <span className="dda-legend-pictures">
        {art.pictures.slice(0, 3).map((picture) => (
          <img key={picture} src={picture} alt="" />
        ))}
      </span>
      <p>
        <strong>{`${verb} ${art.name.toLowerCase()}`}</strong> <span>{children}</span>
      </p>
      <span className="dda-legend-badge">{badge}</span>
    </li>
  );
}
