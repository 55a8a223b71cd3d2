import { Link } from 'react-router';
import { Button } from '../../shell/Button.tsx';
import { Screen } from '../../shell/Screen.tsx';
import { useShell } from '../../shell/store.ts';
import { Title } from '../../shell/Title.tsx';
import owl from './art/owl.svg';
import type { Guide } from './guides.ts';

export function GrownUpsScreen({ guide, onClose }: { guide: Guide; onClose: () => void }) {
  const { actions } = useShell();
  return (
    <Screen label="For grown-ups" className="dda-centred dda-veil">
      <div className="dda-panel dda-grown-ups">
        <Title>For grown-ups</Title>
        <header>
          <img src={owl} alt="" />
          <p>{guide.reason}</p>
        </header>
        <ol>
          {guide.steps.map(([picture, words]) => (
            <li key={words}>
              <img src={picture} alt="" />
              {words}
            </li>
          ))}
        </ol>
        <footer>
          <Link to="/embed" className="dda-quiet">
            Put a game on your page
          </Link>
          <Button icon="save" onClick={() => actions.openSettings('Progress')}>
            Export or import
          </Button>
          <Button icon="tick" isMain onClick={onClose}>
            Done
          </Button>
        </footer>
      </div>
    </Screen>
  );
}
