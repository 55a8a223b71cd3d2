import { Button } from '../../../../shell/ui/Button.tsx';
import { useBasketWords } from '../../words/index.ts';
import map from '../art/map-icon.svg';

export interface Ways {
  onAgain: () => void;
  onMap: () => void;
}

/** The two ways on from a try, paused or over. */
export function StopButtons({ main, onAgain, onMap }: Ways & { main?: 'again' | 'map' }) {
  const t = useBasketWords();
  return (
    <>
      <Button icon="restart" isMain={main === 'again'} onClick={onAgain}>
        {t('stop.again')}
      </Button>
      <Button isMain={main === 'map'} onClick={onMap}>
        <img className="dda-button-picture" src={map} alt="" />
        <span>{t(main === 'map' ? 'stop.onward' : 'stop.map')}</span>
      </Button>
    </>
  );
}
