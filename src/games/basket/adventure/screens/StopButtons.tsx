import { Button } from '../../../../shell/ui/Button.tsx';
import map from '../art/map-icon.svg';

export interface Ways {
  onAgain: () => void;
  onMap: () => void;
}

/** The two ways on from a try, paused or over. */
export function StopButtons({ main, onAgain, onMap }: Ways & { main?: 'again' | 'map' }) {
  return (
    <>
      <Button icon="restart" isMain={main === 'again'} onClick={onAgain}>
        Again
      </Button>
      <Button isMain={main === 'map'} onClick={onMap}>
        <img className="dda-button-picture" src={map} alt="" />
        <span>{main === 'map' ? 'Onward!' : 'Map'}</span>
      </Button>
    </>
  );
}
