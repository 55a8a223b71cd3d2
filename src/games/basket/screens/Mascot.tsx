import { BASKET_PARTS, BUILD, FACES, type Mood } from '../art/basket/index.ts';

interface MascotProps {
  mood: Mood;
  hat?: string;
  treats?: readonly string[];
  className?: string;
}

/** The basket for menus, built from the same parts as the one in play. */
export function Mascot({ mood, hat, treats = [], className }: MascotProps) {
  const { eyes, mouth } = FACES[mood];
  return (
    <svg className={className} viewBox="-80 -110 160 172" aria-hidden>
      {BUILD.feet.map((x) => (
        <Part key={x} picture={BASKET_PARTS.foot} width={28} x={x} y={BUILD.footY} />
      ))}
      <Part picture={BASKET_PARTS.handle} width={160} />
      {hat && <Part picture={hat} width={72} {...BUILD.hat} />}
      {BUILD.pile
        .map((place, index) => {
          const treat = treats[index];
          return treat && <Part key={place.x} picture={treat} width={80 * BUILD.pileSize} {...place} />;
        })
        .reverse()}
      <Part picture={BASKET_PARTS.body} width={160} />
      <Part picture={eyes} width={60} y={BUILD.eyesY} />
      <Part picture={mouth} width={28} y={BUILD.mouthY} />
    </svg>
  );
}

interface PartProps {
  picture: string;
  /** No part is taller than it is wide, so each centres itself in a square this big. */
  width: number;
  x?: number;
  y?: number;
  angle?: number;
}

export function Part({ picture, width, x = 0, y = 0, angle = 0 }: PartProps) {
  const transform = `translate(${x} ${y}) rotate(${Math.round((angle * 180) / Math.PI)})`;
  return (
    <image href={picture} x={-width / 2} y={-width / 2} width={width} height={width} transform={transform} />
  );
}
