import { Link } from 'react-router';
import { Icon } from '../shell/Icon.tsx';

export function HomeLink() {
  return (
    <Link to="/" className="dda-round" aria-label="Back to the lobby" title="Back to the lobby">
      <Icon name="home" />
    </Link>
  );
}
