import { Link } from 'react-router';
import { Icon } from '../shell/Icon.tsx';
import { LostScreen } from '../shell/LostScreen.tsx';
import { SitePage } from './SitePage.tsx';

export function NotFound() {
  return (
    <SitePage>
      <LostScreen title="Lost?" message="We looked behind every cloud, and there is no page at this address.">
        <Link to="/" className="dda-button" data-main>
          <Icon name="home" />
          Back to the lobby
        </Link>
      </LostScreen>
    </SitePage>
  );
}
