import { Link } from 'react-router';
import { useShell } from '../../shell/mount/store.ts';
import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import { useSiteWords } from '../words/index.ts';
import owl from './art/owl.svg';
import type { Guide } from './guides.ts';
import { STEP_PICTURES } from './step-pictures.ts';

export default function GrownUpsScreen({ guide, onClose }: { guide: Guide; onClose: () => void }) {
  const t = useSiteWords();
  const { actions } = useShell();
  return (
    <ScreenLayer label={t('grownUps.title')} className="dda-centred dda-veil">
      <div className="dda-panel dda-grown-ups">
        <Title>{t('grownUps.title')}</Title>
        <header>
          <img src={owl} alt="" />
          <p>{t(`grownUps.reasons.${guide.reason}`)}</p>
        </header>
        <ol>
          {guide.steps.map((step) => (
            <li key={step}>
              <img src={STEP_PICTURES[step]} alt="" />
              <span>{t(`grownUps.steps.${step}`)}</span>
            </li>
          ))}
        </ol>
        <footer>
          <Link to="/embed" className="dda-quiet">
            {t('pages.embed.title')}
          </Link>
          <Button icon="save" onClick={() => actions.openSettings('progress')}>
            {t('grownUps.transfer')}
          </Button>
          <Button icon="tick" isMain onClick={onClose}>
            {t('common.done')}
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
