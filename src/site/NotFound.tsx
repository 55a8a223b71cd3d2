import { Link } from 'react-router';
import { LostScreen } from '../shell/screens/LostScreen.tsx';
import { Icon } from '../shell/ui/Icon.tsx';
import { isEmbedded } from './embedded.ts';
import { SitePage } from './SitePage.tsx';

export function NotFound() {
  return (
    <SitePage>
      <LostScreen title="Lost?" message="We looked behind every cloud, and there is no page at this address.">
        {!isEmbedded() && (
          <Link to="/" className="dda-button" data-main>
            <Icon name="home" />
            Back to the lobby
          </Link>
        )}
      </LostScreen>
    </SitePage>
  );
}
