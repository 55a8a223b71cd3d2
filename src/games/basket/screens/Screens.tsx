import { useEffect, useState } from 'react';
import { useShell } from '../../../shell/mount/store.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { LANDS, type Land } from '../lands.ts';
import { useDressingRoom } from '../prizes/use-dressing-room.tsx';
import type { PlaceProps } from '../props.ts';
import { withBest } from '../save.ts';
import { Menu } from './Menu.tsx';
import type { Outing } from './outing.ts';
import { RunScreens } from './RunScreens.tsx';
import { useLand } from './use-land.ts';
import { useRecords } from './use-records.ts';

/** The classic game: the menu, and a run in the land that is chosen there. */
export function Screens(props: PlaceProps) {
  const { records, problem, updateBests, updatePicnics } = useRecords();
  const [chosen, choose] = useLand(props);
  const [room, openRoom] = useDressingRoom();
  const { actions } = useShell();
  const onFinish = useHostCallback(props.onFinish);

  // Settings that were opened in a land close with it, as when the browser goes back.
  useEffect(() => (chosen ? actions.closeSettings : undefined), [actions, chosen]);

  // On the menu, it is the last that was chosen.
  const [land, setLand] = useState<Land>(LANDS[0]);
  if (chosen && chosen !== land) setLand(chosen);

  const outing: Outing = {
    land,
    fixed: { seed: props.seed },
    record: { best: records.bests[land], picnics: records.picnics[land] },
    saveProblem: problem,
    saveBest: (best) => updateBests((bests) => withBest(bests, land, best)),
    countPicnic: () => updatePicnics((picnics) => ({ ...picnics, [land]: picnics[land] + 1 })),
    onFinish,
  };
  const menu = !chosen && (
    <Menu
      records={records}
      firstLand={land}
      onChoose={choose}
      onGoTo={props.places.goTo}
      onDress={openRoom}
    />
  );
  return <RunScreens outing={outing} menu={menu} aside={room} onLeave={() => choose(null)} />;
}
