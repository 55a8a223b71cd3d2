import { useShape } from '../../../../shell/mount/store.ts';
import { Creature } from '../../../../shell/ui/Creature.tsx';
import { nth } from '../../../../sim/lists.ts';
import { LANDS, type Land } from '../../lands.ts';
import { Guest } from '../../screens/Guest.tsx';
import { isOpen, type Stars, type Station } from '../journey.ts';
import { COUNTRIES } from './countries.ts';
import { pointOf, stationsOn } from './progress.ts';
import { routeOf, styleAt, traceOf, type Spot } from './routes.ts';
import { StopButton } from './StopButton.tsx';

interface PageProps {
  land: Land;
  stars: Stars;
  /** The stop that the basket stands on, which may be on another page. */
  place: Station;
  isShown: boolean;
  onChoose: (station: Station) => void;
}

const lineOf = (spots: readonly Spot[]) =>
  `M${spots.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join()}`;

/** One land of the map. */
export function Page({ land, stars, place, isShown, onChoose }: PageProps) {
  const shape = useShape();
  const page = LANDS.indexOf(land);
  const route = routeOf(shape, page);
  const stations = stationsOn(page);
  const { ground, landmark, host, guests, flier } = COUNTRIES[land];

  const road = lineOf(traceOf(route));
  const furthest = stations.findLast((station) => isOpen(stars, station));
  const isCrossed = furthest && stars[furthest.id];
  const trodden = furthest && traceOf(route, 0, isCrossed ? undefined : pointOf(shape, furthest));

  return (
    <div className="dda-map-page" data-land={land} inert={!isShown}>
      <img src={ground[shape]} alt="" />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path className="dda-road-edge" d={road} />
        <path className="dda-road" d={road} />
        {trodden && <path className="dda-road-trodden" d={lineOf(trodden)} />}
        <path className="dda-road-dots" d={road} />
      </svg>
      <Creature className="dda-map-flier" {...flier} style={styleAt(route.flier)} />
      <Creature className="dda-map-landmark" {...landmark} style={styleAt(route.landmark)} />
      <Creature className="dda-map-host" {...host} style={styleAt(route.host)} />
      {guests.map((guest, index) => (
        <span key={guest.picture} className="dda-map-guest" style={styleAt(nth(route.guests, index))}>
          <Guest {...guest} />
        </span>
      ))}
      {stations.map((station) => (
        <StopButton
          key={station.id}
          station={station}
          spot={nth(route.road, pointOf(shape, station))}
          stars={stars[station.id] ?? 0}
          isOpen={isOpen(stars, station)}
          isMain={station === place}
          onChoose={onChoose}
        />
      ))}
    </div>
  );
}
