import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import { isOpen, JOURNEY, type Stars, type Station } from '../journey.ts';

interface MapProps {
  stars: Stars;
  /** The stop that she has just come from, if any. */
  from: Station | null;
  onChoose: (station: Station) => void;
  onBack: () => void;
}

export function MapScreen({ stars, onChoose }: MapProps) {
  return (
    <ScreenLayer label="The map" className="dda-map">
      {JOURNEY.map((station) => (
        <Button
          key={station.id}
          data-stop={station.id}
          disabled={!isOpen(stars, station)}
          onClick={() => onChoose(station)}
        >
          {station.id}
        </Button>
      ))}
    </ScreenLayer>
  );
}
