import { useState } from 'react';
import plane from '../../../../shell/share/art/plane.svg';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Workshop } from '../editor/Workshop.tsx';
import { NamePictures } from '../names/NamePictures.tsx';
import { NameScreen } from '../names/NameScreen.tsx';
import { nameOf } from '../plan/names.ts';
import { ShareScreen } from '../share/ShareScreen.tsx';
import flag from './art/flag.svg';
import { MakerStyles } from './MakerStyles.tsx';
import type { ShelfHandle } from './use-shelf.ts';
import { useSitting, type Opening } from './use-sitting.ts';

interface BenchProps {
  opening: Opening;
  shelf: ShelfHandle;
  onLeave: () => void;
}

/** The workshop, with a room's name, its saving and its sharing. */
export function Bench({ opening, shelf, onLeave }: BenchProps) {
  const { made, change, noteFinish } = useSitting(opening, shelf);
  const { plan, finish } = made;
  const [over, setOver] = useState<'name' | 'share' | null>(null);
  const close = () => setOver(null);

  return (
    <Workshop
      plan={plan}
      onChange={change}
      onFinished={noteFinish}
      onLeave={onLeave}
      saveProblem={shelf.problem}
      corner={
        <>
          <MakerStyles />
          <Button
            className="dda-button dda-name-tag"
            aria-label={`Name: ${nameOf(plan.name)}`}
            onClick={() => setOver('name')}
          >
            <NamePictures name={plan.name} />
            <span>{nameOf(plan.name)}</span>
          </Button>
          <Button
            className="dda-round dda-send"
            aria-label="Share"
            title="Share"
            data-ready={finish !== null || undefined}
            onClick={() => setOver('share')}
          >
            <img src={plane} alt="" />
            {!finish && <img src={flag} alt="" />}
          </Button>
        </>
      }
      overlays={(playFromStart) => [
        over === 'name' && (
          <NameScreen
            key="name"
            name={plan.name}
            onChange={(name) => change({ ...plan, name })}
            onClose={close}
          />
        ),
        over === 'share' && (
          <ShareScreen
            key="share"
            made={made}
            onPlay={() => {
              close();
              playFromStart();
            }}
            onClose={close}
          />
        ),
      ]}
    />
  );
}
