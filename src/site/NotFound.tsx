import { Link } from 'react-router';
import { LostScreen } from '../shell/screens/LostScreen.tsx';
import { Icon } from '../shell/ui/Icon.tsx';
import { isEmbedded } from './embedded.ts';
import { SitePage } from './SitePage.tsx';
import { useSiteWords } from './words/index.ts';

export function NotFound() {
  const t = useSiteWords();
  return (
    <SitePage>
      <LostScreen title={t('lost.title')} message={t('lost.words')}>
        {!isEmbedded() && (
          <Link to="/" className="dda-button" data-main>
            <Icon name="home" />
            <span>{t('common.home')}</span>
          </Link>
        )}
      </LostScreen>
    </SitePage>
  );
}
