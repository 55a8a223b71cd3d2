import { use } from 'react';
import { BUILD, FACES, outfitWith, type Mood, type Outfit } from '../art/basket/index.ts';
import { DressContext } from '../prizes/dress.ts';

export interface MascotProps {
  mood: Mood;
  hat?: string;
  treats?: readonly string[];
}

/** The basket for menus, built from the same parts as the one in play, and dressed as it is. */
export function Mascot({
  hat,
  outfit = outfitWith(hat),
  seat = 0,
  className,
  ...look
}: MascotProps & { outfit?: Outfit; seat?: number; className?: string }) {
  const dress = use(DressContext);
  return (
    <svg className={className} viewBox="-80 -110 160 172" aria-hidden>
      <Figure outfit={dress(outfit, seat)} {...look} />
    </svg>
  );
}

export function Figure({
  mood,
  treats = [],
  outfit,
  x = 0,
}: Omit<MascotProps, 'hat'> & { outfit: Outfit; x?: number }) {
  const { eyes, mouth } = FACES[mood];
  const { foot, handle, hat, body, frill, mark, pet, trail } = outfit;
  // A pet sits on the outside of a pair.
  const petSide = x > 0 ? 1 : -1;
  return (
    <g transform={`translate(${x})`}>
      {trail && <Part picture={trail} width={34} x={-62 * petSide} y={45} angle={0.2} />}
      {trail && <Part picture={trail} width={22} x={-69 * petSide} y={19} angle={-0.2} />}
      {BUILD.feet.map((side) => (
        <Part key={side} picture={foot} width={28} x={side} y={BUILD.footY} />
      ))}
      <Part picture={handle} width={160} />
      {hat && <Part {...hat} />}
      {BUILD.pile
        .map((place, index) => {
          const treat = treats[index];
          return treat && <Part key={place.x} picture={treat} width={80 * BUILD.pileSize} {...place} />;
        })
        .reverse()}
      <Part picture={body} width={160} />
      {frill && <Part picture={frill} width={160} />}
      {mark && <Part width={40} {...mark} />}
      <Part picture={eyes} width={60} y={BUILD.eyesY} />
      <Part picture={mouth} width={28} y={BUILD.mouthY} />
      {pet && (
        <g transform={`scale(${-petSide} 1)`}>
          <Part picture={pet} width={50} x={-55} y={38} />
        </g>
      )}
    </g>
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
