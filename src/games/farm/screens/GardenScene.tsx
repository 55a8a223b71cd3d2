import gardenWide from '../art/garden/garden-wide.svg';
import { addressOf, DRAWINGS, RESIDENTS } from '../art/garden/residents/index.ts';
import sky from '../art/garden/sky-butterflies.svg';
import sun from '../art/garden/sun-butterflies.svg';

const FILLING = { position: 'absolute', inset: 0, width: '100%', height: '100%' } as const;

/** The whole garden on a fine day, as a still picture that fills a card. */
export function GardenScene() {
  return (
    <svg viewBox="0 0 1200 720" preserveAspectRatio="xMidYMid slice" style={FILLING} aria-hidden>
      <image href={sky} width={1200} height={500} />
      <image href={sun} width={1200} height={500} />
      <image href={gardenWide} width={1200} height={720} />
      {RESIDENTS.wide.map(({ name, x, y, height }) => (
        <image
          key={x}
          href={addressOf(DRAWINGS[name])}
          x={x - height}
          y={y - height / 2}
          width={2 * height}
          height={height}
        />
      ))}
    </svg>
  );
}
