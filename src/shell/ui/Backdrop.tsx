import type { CSSProperties } from 'react';
import type { Creature as CreatureArt } from '../../runtime/canvas/life.ts';
import type { Size } from '../../runtime/canvas/painter.ts';
import type { FieldShape } from '../../sim/field.ts';
import type { Point } from '../../sim/game.ts';
import { Creature } from './Creature.tsx';

/** The size of a backdrop's picture, and who lives in it, each with its middle at a point of the picture. */
export interface Habitat extends Size {
  creatures: readonly (CreatureArt & Point)[];
}

interface BackdropProps {
  wide: string;
  tall: string;
  life?: Record<FieldShape, Habitat> | undefined;
}

/** A scene that fills the screen behind a menu. The styles show the picture that suits the game's shape. */
export function Backdrop({ wide, tall, life }: BackdropProps) {
  return (
    <div className="dda-backdrop">
      <img className="dda-wide-only" src={wide} alt="" />
      <img className="dda-tall-only" src={tall} alt="" />
      {life && <Creatures className="dda-wide-only" {...life.wide} />}
      {life && <Creatures className="dda-tall-only" {...life.tall} />}
    </div>
  );
}

const percent = (share: number) => `${100 * share}%`;

function Creatures({ className, width, height, creatures }: Habitat & { className: string }) {
  return (
    <div className={`dda-habitat ${className}`} style={{ '--shape': width / height } as CSSProperties}>
      {creatures.map(({ picture, answer, x, y, height: size }, index) => (
        <Creature
          key={index}
          picture={picture}
          answer={answer}
          style={{ left: percent(x / width), top: percent(y / height), height: percent(size / height) }}
        />
      ))}
    </div>
  );
}
