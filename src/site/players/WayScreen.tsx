import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { ReadAloud } from '../../shell/ui/ReadAloud.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import gentle from './art/gentle.svg';
import ordinary from './art/ordinary.svg';
import { Face } from './Face.tsx';
import type { FaceName } from './profile.ts';

const WAYS = [
  { isGentle: true, picture: gentle, name: 'Gentle', note: 'Slow, and you can’t lose' },
  { isGentle: false, picture: ordinary, name: 'Ordinary', note: 'Fast, with things to dodge' },
];

interface WayScreenProps {
  face: FaceName;
  onChoose: (isGentle: boolean) => void;
  onBack: () => void;
}

/** Gentle or ordinary play, as her own animal on a snail and on a rocket. */
export function WayScreen({ face, onChoose, onBack }: WayScreenProps) {
  return (
    <ScreenLayer label="Snail or rocket?" className="dda-centred dda-veil">
      <div className="dda-panel dda-ways">
        <Title>Snail or rocket?</Title>
        <ReadAloud words="Snail or rocket? The snail is slow and gentle, and you can’t lose. The rocket is fast, with things to dodge." />
        {WAYS.map(({ isGentle, picture, name, note }) => (
          <Button key={name} className="dda-card" isMain={isGentle} onClick={() => onChoose(isGentle)}>
            <span className="dda-card-picture">
              <img src={picture} alt="" />
              <Face face={face} />
            </span>
            <span>
              <strong>{name}</strong> <small>{note}</small>
            </span>
          </Button>
        ))}
        <Button icon="left" data-shortcut="back" onClick={onBack}>
          Back
        </Button>
      </div>
    </ScreenLayer>
  );
}
