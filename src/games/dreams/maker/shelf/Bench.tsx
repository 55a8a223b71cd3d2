import { useState } from 'react';
import plane from '../../../../shell/share/art/plane.svg';
import { Button } from '../../../../shell/ui/Button.tsx';
import { useMakerWords } from '../../words/maker.ts';
import { Workshop } from '../editor/Workshop.tsx';
import { nameOf } from '../names/name-of.ts';
import { NamePictures } from '../names/NamePictures.tsx';
import { NameScreen } from '../names/NameScreen.tsx';
import { ShareScreen } from '../share/ShareScreen.tsx';
import flag from './art/flag.svg';
import type { ShelfHandle } from './use-shelf.ts';
import { useSitting, type Opening } from './use-sitting.ts';

interface BenchProps {
  opening: Opening;
  shelf: ShelfHandle;
  onLeave: () => void;
}

/** The workshop, with a room's name, its saving and its sharing. */
export function Bench({ opening, shelf, onLeave }: BenchProps) {
  const t = useMakerWords();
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
          <Button
            className="dda-button dda-name-tag"
            aria-label={t('maker.workshop.name', { name: nameOf(t, plan.name) })}
            onClick={() => setOver('name')}
          >
            <NamePictures name={plan.name} />
            <span>{nameOf(t, plan.name)}</span>
          </Button>
          <Button
            className="dda-round dda-send"
            aria-label={t('maker.share')}
            title={t('maker.share')}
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
