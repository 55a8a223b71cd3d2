import type { CSSProperties } from 'react';
import { Creature } from '../../../shell/ui/Creature.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import type { FieldShape } from '../../../sim/field.ts';
import type { LandArt } from '../art/types.ts';
import css from './landscape.css?inline';

interface LandscapeProps {
  backdrop: string;
  habitat: LandArt['residents'][FieldShape];
  className?: string;
}

/** A backdrop and those who live in it, covering its parent. The styles' `--across` and `--down` choose the crop. */
export function Landscape({
  backdrop,
  habitat: { width, height, creatures },
  className = '',
}: LandscapeProps) {
  return (
    <span className={`dda-landscape ${className}`}>
      <Styles name="basket-landscape">{css}</Styles>
      <span style={{ '--shape': width / height } as CSSProperties}>
        <img src={backdrop} alt="" />
        {creatures.map(({ picture, answer, x, y, height: size }) => (
          <Creature
            key={x}
            picture={picture}
            answer={answer}
            style={{
              left: `${(100 * x) / width}%`,
              top: `${(100 * y) / height}%`,
              height: `${(100 * size) / height}%`,
            }}
          />
        ))}
      </span>
    </span>
  );
}
